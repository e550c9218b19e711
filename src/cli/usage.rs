//! Makes clap speak the user's language, within 80 columns, for every command alike.

use std::error::Error as _;
use std::num::{ParseFloatError, ParseIntError};

use anstream::ColorChoice;
use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{Locale, Message, excerpt, message};
use clap::builder::Styles;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, Parser};

use super::console::Console;
use super::locale::{self, help};
use crate::report::layout::{COLUMNS, paint};

/// The parsed arguments, or `None` if they asked for help or the version, which is then printed.
pub fn parse<T: Parser>(console: Console) -> Result<Option<T>> {
    let words: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    colour_choice(&words).write_global();
    let mut command = command::<T>();
    // No shell on Windows expands `test/*`.
    let parsed = command.try_get_matches_from_mut(wild::args_os());
    let error = match parsed.and_then(|mut matches| T::from_arg_matches_mut(&mut matches)) {
        Ok(arguments) => return Ok(Some(arguments)),
        Err(error) => error,
    };
    let named =
        words.iter().fold(&command, |outer, word| outer.find_subcommand(word).unwrap_or(outer));
    let shown = match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => error.render(),
        // Someone who names no command wants to know what there is.
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand | ErrorKind::MissingSubcommand => {
            named.clone().render_help()
        }
        _ => return Err(fault(&error, named)),
    };
    console.print(&shown.ansi().to_string()).map(|()| None)
}

/// The command line's definition, with the parts that clap words itself in the chosen language.
pub fn command<T: Parser>() -> Command {
    let mut command = T::command().max_term_width(COLUMNS).bin_name("banrye");
    if locale::chosen() == Locale::English {
        return command;
    }
    // Building adds `help`, `--help` and `--version`, so that they can be translated too.
    command.build();
    in_korean(command)
}

fn colour_choice(words: &[String]) -> ColorChoice {
    let options = words.iter().take_while(|word| *word != "--");
    let pieces: Vec<&str> = options.flat_map(|word| word.splitn(2, '=')).collect();
    match pieces.windows(2).rfind(|pair| pair[0] == "--color") {
        Some([_, "always"]) => ColorChoice::Always,
        Some([_, "never"]) => ColorChoice::Never,
        _ => ColorChoice::Auto,
    }
}

fn in_korean(command: Command) -> Command {
    let usage = paint(*Styles::default().get_usage(), "사용법:");
    let template =
        format!("{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}");
    let command = match command.get_name() {
        "help" => command.about("명령의 도움말을 보여 줍니다"),
        _ => command,
    };
    command
        .help_template(template)
        .subcommand_help_heading("명령")
        .mut_args(argument_in_korean)
        .mut_subcommands(in_korean)
}

fn argument_in_korean(argument: Arg) -> Arg {
    let mut text = match argument.get_action() {
        ArgAction::Help | ArgAction::HelpShort | ArgAction::HelpLong => "도움말 보기".to_owned(),
        ArgAction::Version => "버전 보기".to_owned(),
        _ => argument.get_help().map(ToString::to_string).unwrap_or_default(),
    };
    let mut argument = argument;
    if argument.get_action().takes_values() {
        let defaults = argument.get_default_values().iter().map(|value| value.to_string_lossy());
        let defaults: Vec<_> = defaults.collect();
        if !defaults.is_empty() && !argument.is_hide_default_value_set() {
            text += &format!(" [기본값: {}]", defaults.join(" "));
        }
        let choices = argument.get_possible_values();
        let names: Vec<&str> =
            choices.iter().filter(|it| !it.is_hide_set()).map(|it| it.get_name()).collect();
        if !names.is_empty() && !argument.is_hide_possible_values_set() {
            text += &format!(" [가능한 값: {}]", names.join(", "));
        }
        argument = argument.hide_default_value(true).hide_possible_values(true);
    }
    if argument.get_help_heading().is_none() {
        let heading = if argument.is_positional() { "인자" } else { "옵션" };
        argument = argument.help_heading(heading);
    }
    // Under a heading of their own, positionals would be sorted by name.
    if let Some(index) = argument.get_index() {
        argument = argument.display_order(index);
    }
    argument.help(text).long_help(None)
}

/// A usage error, told as every other error is.
fn fault(error: &clap::Error, command: &Command) -> Fault {
    let context = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let argument = context(ContextKind::InvalidArg).unwrap_or_default();
    let value = context(ContextKind::InvalidValue).map(|value| excerpt(&value));
    let cause = match (error.kind(), value) {
        (ErrorKind::InvalidSubcommand, _) => {
            let name = excerpt(&context(ContextKind::InvalidSubcommand).unwrap_or_default());
            message!("there is no command '{name}'", "없는 명령입니다: '{name}'")
        }
        (ErrorKind::UnknownArgument, _) => {
            let argument = excerpt(&argument);
            message!("unexpected argument '{argument}'", "알 수 없는 인자입니다: '{argument}'")
        }
        (ErrorKind::MissingRequiredArgument, _) => {
            message!("missing {argument}", "꼭 필요한 인자가 빠졌습니다: {argument}")
        }
        (ErrorKind::ArgumentConflict, _) => match context(ContextKind::PriorArg) {
            Some(other) if other != argument => message!(
                "{argument} cannot be used with {other}",
                "함께 쓸 수 없는 인자입니다: {argument}, {other}"
            ),
            _ => message!("{argument} is given twice", "한 번만 쓸 수 있습니다: {argument}"),
        },
        (ErrorKind::InvalidUtf8, _) => {
            message!("an argument is not valid UTF-8", "UTF-8이 아닌 인자가 있습니다")
        }
        (_, Some(value)) => {
            let reason = reason(error, context(ContextKind::ValidValue));
            message!(
                "invalid value '{value}' for {argument}{reason}",
                "{argument}에 쓸 수 없는 값입니다: '{value}'{reason}",
                reason
            )
        }
        (_, None) => message!("{argument} needs a value", "{argument}에 값이 필요합니다"),
    };
    let name = command.get_bin_name().unwrap_or(command.get_name());
    let mut advice = message!(
        "`{name} --help` shows how to call it",
        "`{name} --help`로 사용법을 볼 수 있습니다"
    );
    let suggestions =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    if let Some(similar) = suggestions.into_iter().find_map(context) {
        advice = message!("did you mean {similar}? {advice}", "혹시 {similar}? {advice}", advice);
    }
    Fault::new(Kind::Usage, cause).with_help(advice)
}

/// Why a value was refused, in brackets. Our own parsers already speak the chosen language.
fn reason(error: &clap::Error, choices: Option<String>) -> Message {
    let reason = match (choices, error.source()) {
        (Some(choices), _) => format!("{} {choices}", help("choose from", "가능한 값:")),
        (_, Some(source)) if source.is::<ParseIntError>() => {
            help("expected a whole number within its range", "허용 범위 안의 정수여야 합니다")
                .into()
        }
        (_, Some(source)) if source.is::<ParseFloatError>() => {
            help("expected a number", "수여야 합니다").into()
        }
        (_, Some(source)) => match source.to_string().split_once(" is not in ") {
            Some((_, range)) => format!("{} {range}", help("the range is", "허용 범위:")),
            None => source.to_string(),
        },
        (None, None) => return Message::default(),
    };
    Message::verbatim(format!(" ({reason})"))
}
