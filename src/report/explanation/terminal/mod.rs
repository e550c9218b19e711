//! Explanations on a terminal.

mod figures;
mod table;

use banrye_base::text::Locale;

use super::answer_label;
use crate::builtin::Builtin;
use crate::builtin::explanation::{Block, Explanation, Section};
use crate::report::layout::{ACCENT, GOOD, STRONG, paint, wrap};

const INDENT: &str = "  ";

pub fn terminal(problem: &dyn Builtin, explanations: &[Explanation], locale: Locale) -> String {
    let laid_out = |explanation: &Explanation| {
        let Explanation { question, answer, meaning, sections } = explanation;
        let title = paint(STRONG, problem.title().get(locale));
        let mut text =
            wrap(&format!("{} {title} · ", paint(ACCENT, problem.id())), question.get(locale));
        let answer = paint(GOOD, format!("{}: {answer}", answer_label().get(locale)));
        text += &wrap(&format!("{answer}  "), meaning.get(locale));
        text.extend(sections.iter().map(|part| section(part, locale)));
        text
    };
    explanations.iter().map(laid_out).collect::<Vec<_>>().join("\n\n")
}

fn section(section: &Section, locale: Locale) -> String {
    let blocks: Vec<String> = section.blocks.iter().filter_map(|it| block(it, locale)).collect();
    format!("\n{}\n{}", paint(STRONG, section.heading.get(locale)), blocks.join("\n"))
}

fn block(block: &Block, locale: Locale) -> Option<String> {
    match block {
        Block::Paragraph(text) => Some(wrap(INDENT, text.get(locale))),
        Block::Formula(lines) => {
            Some(lines.iter().map(|line| wrap(&INDENT.repeat(2), line)).collect())
        }
        Block::Table(contents) => Some(table::table(contents, locale)),
        Block::Figure { figure, .. } => figures::figure(figure, locale),
    }
}
