//! With no reference, the other sources answer. Any of them may be wrong, so a majority decides.

use std::sync::atomic::Ordering::Relaxed;

use banrye_base::fault::{Kind, Result};
use banrye_exec::parallel::map;
use banrye_exec::program::Start;

use super::answers::Ask;
use super::case::{Answer, Case};
use super::compare::compare;
use super::jury::Jury;

impl Jury<'_> {
    /// Only those that build and pass the examples vote. Each has a report of its own to say why not.
    pub(super) fn convene_peers(&self) -> Result<()> {
        let peers = Vec::from_iter(self.panel.members());
        let fit = map(self.context.jobs, &peers, |it| self.is_fit(it))?;
        peers.iter().zip(fit).for_each(|(peer, is_fit)| peer.is_dropped.store(!is_fit, Relaxed));
        Ok(())
    }

    /// The solution's `own` output counts as a vote too, once it is known.
    pub(super) fn commonest_answer(
        &self,
        case: &Case,
        start: Start,
        ask: Ask,
        own: Option<&[u8]>,
    ) -> Result<Option<Answer>> {
        let mut answers = Vec::new();
        for peer in self.panel.members() {
            match self.answer_of(Some(peer), case, start, ask) {
                Err(fault) if fault.kind == Kind::Reference => {}
                answer => answers.extend(answer?),
            }
        }
        let votes = |answer: &&Answer| {
            let outputs = answers.iter().map(Answer::text).chain(own);
            outputs
                .filter(|it| compare(&case.rules.comparison, it, answer.text()).is_none())
                .count()
        };
        Ok(answers.iter().rev().max_by_key(votes).cloned())
    }

    /// Of all the sources that vote, the solution among them.
    pub(super) fn is_a_majority(&self, votes: usize) -> bool {
        2 * votes > self.panel.members().count() + 1
    }
}
