//! A problem as a user names it, before its files are read.

use std::path::{Path, PathBuf};

use banrye_base::fault::Result;
use banrye_base::file::folder_of;
use banrye_base::text::message;
use banrye_exec::program::Source;
use banrye_format::learn::{Example, Page};

use super::builtin::Builtins;
use super::discover::{Given, discover};
use super::{OnlineJudge, Overrides, Problem, Reference, number, open, statement};

/// Each runs on every input.
const MOST_PEERS: usize = 8;

pub struct Lookup {
    /// A number, a URL or a path. Without one, the problem is looked for near the solution.
    pub name: Option<PathBuf>,
    pub home: Home,
    pub materials: Materials,
    pub overrides: Overrides,
    pub given: Given,
    pub builtins: Builtins,
}

/// Which path may tell a solution's problem, by its name and by what lies beside it.
pub enum Home {
    Own,
    /// The solution is a copy of this file.
    Of(PathBuf),
    /// It was pasted, and the name of its temporary folder may happen to hold a number.
    Nowhere,
}

/// What `--statement` and `--sample` hold.
#[derive(Clone, Default)]
pub struct Materials {
    pub page: Option<Page>,
    pub samples: Vec<Example>,
}

impl Materials {
    pub fn is_empty(&self) -> bool {
        self.page.is_none() && self.samples.is_empty()
    }

    pub fn add_to(&self, problem: &mut Problem) {
        self.page.iter().for_each(|page| problem.take_page(page.clone(), true));
        problem.add_examples("sample", &self.samples);
        if !self.samples.is_empty() {
            problem.page.get_or_insert_default();
        }
    }
}

impl Lookup {
    pub fn problem_of(&self, solution: &Source) -> Result<Problem> {
        solution.metadata()?;
        let path = if let Home::Of(original) = &self.home { original } else { &solution.path };
        let named = self.materials.page.as_ref();
        let beside = named.is_none().then(|| statement::in_folder(folder_of(path))).flatten();
        let page = named.or(beside.as_ref().map(|it| &it.1));
        let mut problem = match &self.name {
            Some(name) => open(name, Some(path), self.builtins)?,
            None => self.found(path, page)?,
        };
        let is_wanted = |page: &Page| {
            let is_its = self.name.is_none()
                || !problem.is_its_judges
                || statement::judge_of(page) == Some(problem.judge);
            is_its
                && problem.page.is_none()
                && !problem.has_inputs_to_search()
                && self.given != Given::InputsAndAnswers
        };
        if let Some((readme, page)) = beside.filter(|it| is_wanted(&it.1)) {
            let readme = readme.display();
            problem.notes.push(message!(
                "Using the statement in {readme}",
                "소스 옆의 문제 설명을 씁니다: {readme}"
            ));
            problem.take_page(page, false);
        }
        self.materials.add_to(&mut problem);
        self.overrides.apply(&mut problem)?;
        Ok(problem)
    }

    fn discover(&self, solution: &Path, given: Given, has_examples: bool) -> Result<Problem> {
        match self.home {
            Home::Nowhere => Ok(Problem::default()),
            _ => discover(solution, given, has_examples, self.builtins),
        }
    }

    /// A page knows its problem better than a number in the path does.
    fn found(&self, solution: &Path, page: Option<&Page>) -> Result<Problem> {
        let has_examples = !self.materials.samples.is_empty()
            || self.materials.page.as_ref().is_some_and(|it| !it.examples.is_empty());
        let is_whole = self.given == Given::InputsAndAnswers;
        let Some(page) = page.filter(|_| !is_whole) else {
            let given =
                if self.materials.is_empty() || is_whole { self.given } else { Given::Half };
            return self.discover(solution, given, has_examples);
        };
        let (judge, identity) = (statement::judge_of(page), &page.identity);
        let id = identity
            .title
            .as_ref()
            .filter(|_| judge == Some(OnlineJudge::LEETCODE))
            .or(identity.number.as_ref());
        let is_known = id.is_some() || judge.is_some_and(|it| it != OnlineJudge::BOJ);
        let given = if is_known { Given::InputsAndAnswers } else { Given::Half };
        let mut problem = self.discover(solution, given, has_examples)?;
        let Some((judge, id)) =
            judge.zip(id).filter(|_| !problem.has_gathered && !problem.has_inputs_to_search())
        else {
            return Ok(problem);
        };
        if judge == OnlineJudge::BOJ
            && problem.name.is_none()
            && let Some(found) = number::find(id, self.builtins)?
        {
            let mut problem = found.read(Some(solution), self.builtins)?;
            problem.notes.insert(0, found.choice(true));
            return Ok(problem);
        }
        problem.gather(judge, id, Some(solution))?;
        problem.name.get_or_insert(judge.name_of(identity.number.as_ref().unwrap_or(id)));
        Ok(problem)
    }

    /// Where nothing else can answer, the `others` that solve the same problem vote.
    pub fn seat_peers(&self, problem: &mut Problem, others: &[&Source]) {
        let has_answers = !problem.references.is_empty() || problem.solver.is_some();
        if has_answers || !problem.checkers.is_empty() || problem.interactor.is_some() {
            return;
        }
        let peers =
            others.iter().filter(|it| self.problem_of(it).is_ok_and(|it| it.name == problem.name));
        problem.references =
            peers.take(MOST_PEERS).map(|it| Reference::named((*it).clone())).collect();
        problem.has_peers = !problem.references.is_empty();
    }
}
