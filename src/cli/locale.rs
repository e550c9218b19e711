//! Which language to speak. `--help` is translated too, so this is settled before the arguments
//! are parsed.

use std::ffi::OsString;
use std::sync::LazyLock;

use banrye_base::text::Locale;

static CHOSEN: LazyLock<Locale> = LazyLock::new(|| {
    let name = flag_value(std::env::args_os()).or_else(sys_locale::get_locale);
    match name {
        Some(name) if name == "ko" || name.starts_with("ko-") => Locale::Korean,
        _ => Locale::English,
    }
});

pub fn chosen() -> Locale {
    *CHOSEN
}

fn flag_value(arguments: impl Iterator<Item = OsString>) -> Option<String> {
    let mut words = arguments
        .map(|argument| argument.to_string_lossy().into_owned())
        .take_while(|word| word != "--");
    let mut value = None;
    while let Some(word) = words.next() {
        match word.strip_prefix("--locale") {
            Some("") => value = words.next(),
            Some(rest) => value = rest.strip_prefix('=').map(str::to_owned).or(value),
            None => {}
        }
    }
    value
}

/// Help text in the chosen language, from an English and a Korean wording.
pub fn help(english: &'static str, korean: &'static str) -> &'static str {
    match chosen() {
        Locale::English => english,
        Locale::Korean => korean,
    }
}
