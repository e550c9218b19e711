//! Before an answer blames anyone, the other references are asked for theirs.

use banrye_base::fault::{Kind, Result};
use banrye_exec::parallel::map;
use banrye_exec::program::Start;

use super::answers::Ask;
use super::case::{Answer, Case, Failure};
use super::compare::compare;
use super::dispute::Dissent;
use super::jury::Jury;
use super::panel::Member;
use super::verdict::Verdict;
use crate::budget::run;

/// What a reference's crash says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Crash {
    /// The input is known to be legal.
    OfTheReference,
    /// Only a validator or a description has allowed it, and those may be looser than the statement.
    OfTheInput,
}

/// An output that is not the case's answer.
pub(super) struct Other {
    pub text: Vec<u8>,
    pub words: Option<[String; 2]>,
}

enum Ballot {
    Agrees,
    Differs(Other),
    /// It is too slow for the input, or has been dropped for crashing on it.
    Abstains,
    DoubtsTheInput,
}

impl<'a> Jury<'a> {
    /// Those that give the answer of `giver`, itself first. None if the input is to be left out.
    pub(super) fn vote(
        &self,
        giver: &'a Member<'a>,
        failure: &Failure,
        (start, jobs): (Start, usize),
        crash: Crash,
    ) -> Result<Option<Vec<&'a Member<'a>>>> {
        let (case, others) = (&failure.case, self.others(giver)?);
        let ballot = |member: &&Member| match self.answer_of(
            Some(member),
            case,
            start,
            Ask::WithinCapacity(run::ANSWER),
        ) {
            Ok(None) => Ok(Ballot::Abstains),
            Ok(Some(answer)) => {
                let other = self.other(failure, answer.text(), start)?;
                Ok(other.map_or(Ballot::Agrees, Ballot::Differs))
            }
            Err(fault) if fault.kind == Kind::Reference && self.problem.has_peers => {
                Ok(Ballot::Abstains)
            }
            Err(fault) if fault.kind == Kind::Reference && crash == Crash::OfTheInput => {
                Ok(Ballot::DoubtsTheInput)
            }
            Err(fault) => self.drop_member(member, fault).map(|()| Ballot::Abstains),
        };
        let (mut agreeing, mut differing) = (vec![giver], Vec::new());
        for (member, ballot) in others.iter().zip(map(jobs, &others, ballot)?) {
            match ballot {
                Ballot::Agrees => agreeing.push(member),
                Ballot::Differs(other) => differing.push((*member, other)),
                Ballot::Abstains => {}
                Ballot::DoubtsTheInput => return Ok(None),
            }
        }
        if self.problem.has_peers {
            // The others have said nothing of a crash.
            let stands = self.is_a_majority(agreeing.len()) || !failure.run.succeeded();
            if !stands {
                let own = self.task.output(&failure.run).to_owned();
                let others = agreeing.iter().map(|it| it.program.source.path.clone()).collect();
                let words = self.other(failure, &own, start)?.and_then(|it| it.words);
                self.panel.disputes.lock().note(&case.input, Dissent::Undecided(others), words);
            }
            return Ok(stands.then_some(agreeing));
        }
        if differing.is_empty() {
            return Ok(Some(agreeing));
        }
        // One that is asked only where the solution rightly prints nothing would seem mute.
        if !self.task.output(&failure.run).trim_ascii().is_empty() {
            let asked = agreeing.iter().chain(differing.iter().map(|(member, _)| member));
            for mute in asked.filter(|it| it.is_mute()) {
                self.drop_member(mute, mute.silence())?;
            }
        }
        self.note_split(case, &agreeing, &differing);
        Ok(None)
    }

    /// None if the output is as good as the answer of the failing case.
    pub(super) fn other(
        &self,
        failure: &Failure,
        output: &[u8],
        start: Start,
    ) -> Result<Option<Other>> {
        // Two right programs may well differ in white space, which counts only if that is the charge.
        let counts =
            |verdict| verdict != Verdict::PresentationError || verdict == failure.rejection.verdict;
        let words = match self.checkers.reject(&failure.case, output, start) {
            Ok(Some(it)) if counts(it.verdict) => it.words(),
            Ok(_) => return Ok(None),
            // As it does when an output is better than the answer.
            Err(fault) if fault.kind == Kind::Checker => None,
            Err(fault) => return Err(fault),
        };
        Ok(Some(Other { text: output.into(), words }))
    }

    fn note_split(&self, case: &Case, agreeing: &[&Member], differing: &[(&Member, Other)]) {
        let first = &differing[0].1;
        let alike = differing.iter().filter(|(_, it)| {
            first.words.is_none()
                || compare(&case.rules.comparison, &it.text, &first.text).is_none()
        });
        let path = |member: &&Member| member.program.source.path.clone();
        let sides = [agreeing.iter().map(path).collect(), alike.map(|(it, _)| path(it)).collect()];
        self.panel.disputes.lock().note(&case.input, Dissent::Split(sides), first.words.clone());
    }

    pub(super) fn giver_of(&self, case: &Case) -> Option<&'a Member<'a>> {
        let Answer::Reference { place, .. } = case.answer.as_ref()? else { return None };
        Some(self.panel.member(*place))
    }
}
