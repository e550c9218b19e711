//! The solution reads or writes a file in place of its streams.
//!
//! A file's name in the code proves nothing, as it may stand in a comment or under
//! `#ifndef ONLINE_JUDGE`. The program must act differently once the file is there, name it in its
//! error, or write it.

use std::path::{Component, Path};

use banrye_base::fault::Result;
use banrye_exec::program::Start;

use super::{Cause, Diagnoser, Evidence, Finding};
use crate::judge::{Case, Conditions, Failure, Feature, Judged};

pub struct FileUse;

impl Diagnoser for FileUse {
    fn needs(&self) -> &'static [Feature] {
        &[Feature::UsesStreams]
    }

    fn diagnose(&self, evidence: &Evidence) -> Result<Option<Finding>> {
        let names_a_file = |piece: &&str| {
            [".txt", ".in", ".inp", ".out"].iter().any(|ending| piece.ends_with(ending))
                && !piece.contains(['\n', ';', '(', '='])
        };
        let pieces = evidence.judge.solution().code().split(['"', '\'', '`']);
        let paths: Vec<&str> = pieces.filter(names_a_file).take(4).collect();
        let solution = evidence.judge.solution();
        let naming = |cause: Cause, path: &str| {
            let line = (1..)
                .zip(solution.code().lines())
                .find(|(_, it)| it.contains(path) && !it.trim_start().starts_with(['/', '#']));
            cause.at(line.map(|it| it.0))
        };
        for path in &paths {
            if let Some(cause) = reads(evidence, path)? {
                return Ok(Some(naming(cause, path)));
            }
        }
        let run = &evidence.failure.run;
        let is_written = |path: &&&str| {
            run.files.iter().any(|(name, text)| path.ends_with(name) && !text.is_empty())
        };
        let written = paths.iter().find(is_written).filter(|_| evidence.result().is_empty());
        Ok(written.map(|&path| naming(Cause::WritesFile(path.into()), path)))
    }
}

/// Some if the solution has been shown to want this file.
fn reads(evidence: &Evidence, path: &str) -> Result<Option<Cause>> {
    let Failure { case, run, rejection, .. } = evidence.failure;
    let file_name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    if run.files.iter().any(|(name, _)| name == file_name) {
        return Ok(None);
    }
    let stays_in_scratch = Path::new(path)
        .components()
        .all(|it| matches!(it, Component::Normal(_) | Component::CurDir));
    let files = [(path.trim_start_matches("./"), case.input.as_bytes())];
    let with_file = if stays_in_scratch { evidence.experiment(case, &files)? } else { None };
    // A traceback may quote any line of the code, so only the error itself counts.
    let complains = !run.succeeded()
        && rejection.error.is_none()
        && rejection.reason.as_ref().is_some_and(|error| error.en.contains(file_name));
    Ok(match with_file {
        // A time-out near the limit may pass the next time, file or no file.
        Some(Judged::Passed(again)) if run.timed_out() && 2 * again.cpu > run.cpu => None,
        Some(Judged::Passed(_)) => Some(Cause::OpensFile(path.into())),
        Some(Judged::Failed(again)) => {
            let differs = again.run.kept_its_limits() && !again.run.acts_like(run);
            (differs && (complains || ignores_stdin(evidence)?))
                .then(|| Cause::MissesFile(path.into()))
        }
        None => complains.then(|| Cause::MissesFile(path.into())),
    })
}

/// A template that takes a file only where there is one does read its input here.
fn ignores_stdin(
    &Evidence { judge, failure: Failure { case, run, .. }, .. }: &Evidence,
) -> Result<bool> {
    let empty = Case::unanswered(String::new(), case.rules, case.origin.clone());
    Ok(judge.run(&empty, Conditions::new(Start::Fresh, judge.limits()))?.acts_like(run))
}
