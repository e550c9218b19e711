//! Learns a description from a validator and some inputs that it accepts.
//!
//! A first sketch comes from a recording of the validator's reads, or else from the shape of the
//! inputs. The validator is then asked about inputs that the sketch generates: [`refine`] adds the
//! rules that explain its refusals, [`limits`] finds how far each value may go, and [`caps`] each
//! total. Last, [`restraint`] keeps inputs of many tests within what a judge would have.

mod caps;
mod full_size;
mod hints;
mod hypothesis;
mod inquiry;
mod limits;
mod refine;
mod restraint;
mod rules;
#[cfg(test)]
mod tests;
mod variations;

use banrye_base::clock::Timer;
use banrye_base::fault::Result;
use banrye_base::text::Locale;
use hints::Hints;
use hypothesis::Hypothesis;
use inquiry::Inquiry;
use serde::{Deserialize, Serialize};

use super::sketch::Sketch;
use super::{recording, sketches};

/// A sketch of which so many inputs are legal has all the rules that matter.
const GOOD_SHARE: f64 = 0.5;
const MOST_SHAPES: usize = 3;
/// Longer inputs show nothing that short ones do not.
const MOST_STUDIED_BYTES: usize = 200_000;

pub trait Validator: Sync {
    /// For each input, whether it is legal.
    fn accepts(&self, inputs: &[String]) -> Result<Vec<bool>>;

    /// For each input, what [`recording::RECORDER`] printed. Empty if it cannot be recorded.
    fn record(&self, inputs: &[String]) -> Result<Vec<String>>;

    /// Its source code, whose numbers are the likeliest limits.
    fn code(&self) -> &str;
}

#[derive(Serialize, Deserialize)]
pub struct Learned {
    pub text: String,
    /// Each count goes as far as the validator allows, and it does not allow any.
    pub knows_bounds: bool,
    /// A description that reads only inputs at the bounds of the validator's own reads, or of its code.
    pub at_the_bounds: Option<String>,
    /// The most tests that it puts in one input, if that is fewer than the validator allows.
    pub most_tests: Option<u64>,
}

/// None if no description was found that reads the legal `examples`.
/// Once the `timer` is up no more is asked, and what is known by then has to do.
pub fn from_validator(
    validator: &dyn Validator,
    examples: &[String],
    timer: Timer,
) -> Result<Option<Learned>> {
    let mut inquiry = Inquiry::new(validator, timer);
    inquiry.ask(examples.iter().map(|it| variations::tidy(it)).collect())?;
    // One that never looks at the end would take any input twice over for two tests.
    let with_rubbish = inquiry.studied().into_iter().take(1).map(|input| input + "? ? ? ?\n? ?\n");
    if validator.accepts(&Vec::from_iter(with_rubbish))? != [true] {
        inquiry.ask(variations::with_more_tests(&inquiry.studied()))?;
    }
    let hints = Hints::of(validator.code());

    let recorded = recorded(&mut inquiry)?;
    let Some((mut hypothesis, is_recorded)) = likeliest(recorded.clone(), &mut inquiry, &hints)?
    else {
        return Ok(None);
    };
    let mut knows_bounds = false;
    // Wider bounds show more rules, and those may let other bounds widen.
    for _ in 0..3 {
        let narrow = hypothesis.base.write(Locale::English);
        knows_bounds = limits::widen(&mut hypothesis, &mut inquiry, &hints.literals)?;
        if hypothesis.base.write(Locale::English) == narrow {
            break;
        }
        refine::refine(&mut hypothesis, &mut inquiry)?;
    }
    let mut sketch = hypothesis.loosened();
    // Else a refusal says little about a cap.
    if hypothesis.share >= GOOD_SHARE {
        caps::find(&mut sketch, &mut inquiry, &hints)?;
    }
    let most_tests = restraint::restrain(&mut sketch);
    let has_each_size =
        is_recorded || recorded.is_none_or(|it| full_size::keeps_the_bounds(&hypothesis.base, &it));
    let strict = full_size::at_the_bounds(&sketch, &hypothesis.base, &hints)
        .filter(|_| knows_bounds && has_each_size);
    Ok(Some(Learned {
        text: sketch.write(Locale::English),
        knows_bounds,
        at_the_bounds: strict.map(|it| it.write(Locale::English)),
        most_tests,
    }))
}

/// A recording has the names and the bounds, so only a shape that does far better takes its place.
/// With true if it is the recorded one.
fn likeliest(
    recorded: Option<Sketch>,
    inquiry: &mut Inquiry,
    hints: &Hints,
) -> Result<Option<(Hypothesis, bool)>> {
    let refined = |sketch: Sketch, inquiry: &mut Inquiry| -> Result<Option<Hypothesis>> {
        let mut hypothesis = Hypothesis::new(sketch, hints);
        refine::refine(&mut hypothesis, inquiry)?;
        Ok(hypothesis
            .sketch()
            .description()
            .is_some_and(|it| inquiry.is_read_by(&it))
            .then_some(hypothesis))
    };
    let mut best = recorded.map(|it| refined(it, inquiry)).transpose()?.flatten();
    if best.as_ref().is_some_and(|recorded| recorded.share > 0.0) {
        return Ok(best.map(|it| (it, true)));
    }
    let mut is_recorded = true;
    let studied = inquiry.studied();
    for shape in
        sketches(&Vec::from_iter(studied.iter().map(String::as_str))).into_iter().take(MOST_SHAPES)
    {
        let Some(hypothesis) = refined(shape, inquiry)? else { continue };
        let is_good = hypothesis.share >= GOOD_SHARE;
        if best
            .as_ref()
            .is_none_or(|best| is_good || hypothesis.share > best.share && best.share > 0.0)
        {
            (best, is_recorded) = (Some(hypothesis), false);
        }
        if is_good {
            break;
        }
    }
    Ok(best.map(|it| (it, is_recorded)))
}

/// The legal inputs that one recording leads to are recorded too. They break what the examples
/// had in common by chance, and reach the branches that those never took.
fn recorded(inquiry: &mut Inquiry) -> Result<Option<Sketch>> {
    const MOST_NEW: usize = 48;
    let (mut recordings, mut sketch) = (Vec::<(String, String)>::new(), None::<Sketch>);
    for _ in 0..3 {
        let is_new = |input: &String| recordings.iter().all(|(old, _)| old != input);
        let new: Vec<String> = inquiry.studied().into_iter().filter(is_new).collect();
        let new: Vec<String> = new.iter().step_by(new.len() / MOST_NEW + 1).cloned().collect();
        let printed = inquiry.validator.record(&new)?;
        recordings.extend(new.into_iter().zip(printed));
        let Some(next) = recording::sketch(&recordings) else { break };
        let is_settled = |old: &Sketch| old.write(Locale::English) == next.write(Locale::English);
        if sketch.as_ref().is_some_and(is_settled) {
            break;
        }
        inquiry.sample(&next, |_| true)?;
        sketch = Some(next);
    }
    Ok(sketch)
}
