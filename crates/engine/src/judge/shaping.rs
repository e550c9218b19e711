//! A reference shows which shape a draft should have by how it reads: given too few lines, it
//! crashes, or its output rests on what follows them.

use banrye_base::fault::{Kind, Result};
use banrye_exec::program::Start;
use banrye_format::learn::Draft;

use super::answers::Ask;
use super::case::Answer;
use super::drafted::probes;
use super::jury::Jury;
use super::panel::Member;
use crate::budget::{Phase, run};
use crate::problem::Drafting;

/// On how many inputs each shape is tried.
const PROBES: usize = 16;

impl Jury<'_> {
    /// Of the shapes that fit the samples, takes the likeliest that the lead reads as it is written.
    pub fn choose_a_shape(&self) -> Result<()> {
        if let Some((drafted, lead)) = self.drafted().zip(self.panel.lead())
            && drafted.reshaped.get().is_none()
        {
            let rival = self.better_shape(drafted.drafting, lead)?;
            drafted.reshaped.get_or_init(|| rival);
        }
        Ok(())
    }

    fn better_shape(&self, drafting: &Drafting, lead: &Member) -> Result<Option<Draft>> {
        let Drafting { draft, samples, page, .. } = drafting;
        let samples = Vec::from_iter(samples.iter().map(String::as_str));
        let Some(sample) =
            samples.iter().max_by_key(|it| it.len()).filter(|_| page.calling.is_none())
        else {
            return Ok(None);
        };
        // One that reads to the end of its input shows nothing by reading on.
        let (timer, Some(reads_all)) =
            (self.context.budget.start(Phase::Shaping), self.reads_past(lead, sample)?)
        else {
            return Ok(None);
        };
        let misreadings = |draft: &Draft| -> Result<usize> {
            probes(&draft.widest).take(PROBES).try_fold(0, |count, input| {
                Ok(count
                    + usize::from(self.reads_past(lead, &input)?.is_none_or(|it| it && !reads_all)))
            })
        };
        if 4 * misreadings(draft)? < PROBES {
            return Ok(None);
        }
        // A reference also crashes on values that it does not expect, so a rival has to suit the statement too.
        let rivals = Draft::all(&samples, page)?.skip(1).take_while(|_| !timer.is_up());
        for rival in rivals.filter(|it| {
            it.guesses.len() <= draft.guesses.len() + 2 && it.knows_bounds >= draft.knows_bounds
        }) {
            if misreadings(&rival)? == 0 {
                return Ok(Some(rival));
            }
        }
        Ok(None)
    }

    /// Whether more lines after the input change its output. None if it crashes, or hangs.
    fn reads_past(&self, member: &Member, input: &str) -> Result<Option<bool>> {
        const MORE_LINES: usize = 20;
        let output = |input: &str| self.probe(member, input, Ask::Exactly(run::A_PIECE));
        let Some(own) = output(input)? else { return Ok(None) };
        let more =
            format!("{}\n", input.trim_end().lines().last().unwrap_or_default()).repeat(MORE_LINES);
        Ok(Some(output(&(input.to_owned() + &more))?.is_none_or(|it| it.text() != own.text())))
    }

    /// None for a crash too.
    fn probe(&self, member: &Member, input: &str, ask: Ask) -> Result<Option<Answer>> {
        match self.answer_of(Some(member), &self.drafted_case(input), Start::Warm, ask) {
            Err(fault) if fault.kind == Kind::Reference => Ok(None),
            answer => answer,
        }
    }
}
