//! Closes what the statement leaves open. Such a bound stays near the examples, and is a guess.

use banrye_base::text::Message;

use super::Rule;
use super::model::{Kind, Model, NodeId, Part};
use super::reading::Reading;
use crate::learn::draft::assembly::{Proposal, Standing};
use crate::learn::draft::{near, program};
use crate::learn::sketch::Term;
use crate::write_number;

/// So many values that are all alike, or all tiny, are taken for all that there are.
const MIN_USES: usize = 8;

#[derive(Default)]
pub struct Closing {
    /// Every input keeps these.
    pub rules: Vec<Rule>,
    pub guesses: Vec<Proposal<Rule>>,
    pub has_open_sizes: bool,
}

/// `shared` are the habits that every input keeps.
pub fn close(model: &Model, reading: &Reading, shared: &[&Rule]) -> Closing {
    let mut closing = Closing::default();
    for id in model.ids().filter(|it| model.has_a_size(*it)) {
        let is_drawn = shared.iter().any(|it| it.settles(id));
        for is_upper in [false, true] {
            if !is_drawn && !shared.iter().any(|it| it.bounds(id, is_upper)) {
                closing.side(model, reading, id, is_upper);
            }
        }
        let has_letters =
            reading.stated.iter().any(|it| matches!(it.rule, Rule::Letters(node, _) if node == id));
        if model.is_word(id) && !has_letters {
            let seen = model.letters(id);
            let seen = if seen.is_empty() { ['a'].into() } else { seen };
            closing.rules.push(Rule::Letters(id, program::letters_near(&seen)));
            let standing = Standing::Doubtful(Standing::other_letters(&Message::verbatim(
                &model.nodes[id].label,
            )));
            closing.guesses.push(Proposal { rule: Rule::Letters(id, seen), standing });
        }
    }
    closing.has_open_sizes |= !model.methods.is_empty() && reading.calls.is_none();
    closing
}

impl Closing {
    fn side(&mut self, model: &Model, reading: &Reading, node: NodeId, is_upper: bool) {
        let bound = |limit: i128| Rule::Bound { node, is_upper, limit: limit.into() };
        let (least, most) = model.range(node).unwrap_or((1, 1));
        let seen = if is_upper { most } else { least };
        let decimals =
            if let Kind::Real { decimals } = model.nodes[node].kind { decimals } else { 0 };
        let stated = Vec::from_iter(reading.limits(node, is_upper));
        let (wider, quote) = match stated.first() {
            Some(_) if stated.iter().any(|it| it.1.is_sure) => return,
            Some((limit, stated)) => {
                (limit.constant().unwrap_or(seen), Some(&*reading.sentences[stated.sentence].text))
            }
            None => {
                if let Some([low, high]) = of_a_clock(model, node) {
                    return self.rules.push(bound(if is_upper {
                        high.max(seen)
                    } else {
                        low.min(seen)
                    }));
                }
                let uses = model.nodes[node].seen.len();
                // It is the ceiling of a later value, and so goes as low as that does.
                let of_another = reading.stated.iter().find_map(|it| match &it.rule {
                    Rule::Bound { node: other, is_upper: true, limit: Term::Field(own) }
                        if *own == node && !is_upper =>
                    {
                        reading.constant(*other, false)
                    }
                    _ => None,
                });
                if let Some(least) = of_another {
                    return self.rules.push(bound(least.min(seen)));
                }
                if model.is_integer(node)
                    && uses >= MIN_USES / 2
                    && model.nodes[node].seen.iter().all(|it| it.size.unsigned_abs() == 1)
                {
                    return self.rules.push(Rule::OneOf(
                        node,
                        model.nodes[node].seen.iter().map(|it| it.size).collect(),
                    ));
                }
                let is_settled = match model.is_number(node) {
                    true => uses >= MIN_USES && least >= -1 && most <= 2,
                    false => least == most && (uses >= MIN_USES || least == 1 && uses > 2),
                };
                let farthest =
                    reading.constant(node, true).unwrap_or(near(most.max(least.saturating_neg())));
                let wider = match (is_upper, &model.nodes[node].kind) {
                    _ if is_settled => seen,
                    (true, Kind::Integer { width: width @ 1..=18 }) => {
                        10_i128.pow(*width as u32) - 1
                    }
                    (true, _) => farthest,
                    (false, _) if least < -1 => farthest.saturating_neg().min(least),
                    (false, _) => least.min(1),
                };
                self.rules.push(bound(wider));
                let has_lists = model.ids().any(|it| !model.is_number(it));
                self.has_open_sizes |=
                    is_upper && !is_settled && (!model.is_number(node) || !has_lists);
                (wider, None)
            }
        };
        let words = Standing::beyond(
            &model.size_in_words(node),
            is_upper,
            &write_number(wider, decimals),
            quote,
        );
        self.guesses.extend(
            (wider != seen)
                .then(|| Proposal { rule: bound(seen), standing: Standing::Doubtful(words) }),
        );
    }
}

/// The range of a part of `HH:MM:SS` or of `YYYY.MM.DD`. Every month has 28 days.
fn of_a_clock(model: &Model, id: NodeId) -> Option<[i128; 2]> {
    let Kind::Forms(forms) = &model.nodes[model.nodes[id].parent?].kind else { return None };
    let (form, at) = forms
        .iter()
        .find_map(|form| Some((form, form.iter().position(|it| *it == Part::Value(id))?)))?;
    let sign = |at: usize| if let Some(Part::Fixed(sign)) = form.get(at) { &**sign } else { "" };
    let is_a_year = |at: usize| matches!(form.get(at), Some(Part::Value(it)) if model.range(*it).is_some_and(|(low, high)| low >= 1900 && high < 3000));
    match (model.is_integer(id), sign(at.wrapping_sub(1)), sign(at + 1)) {
        (true, ":", _) => Some([0, 59]),
        (true, _, ":") => Some([0, 23]),
        (true, _, "." | "-" | "/") if is_a_year(at) => model.range(id).map(Into::into),
        (true, "." | "-" | "/", _) if is_a_year(at.wrapping_sub(2)) => Some([1, 12]),
        (true, "." | "-" | "/", _) if is_a_year(at.wrapping_sub(4)) => Some([1, 28]),
        _ => None,
    }
}
