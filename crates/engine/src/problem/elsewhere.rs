//! A problem of a judge other than Baekjoon, as `-p` names it: `programmers/42862`, or its URL.

use std::path::Path;

use banrye_base::fault::Result;
use banrye_base::text::Message;
use regex_lite::Regex;

use super::builtin::Builtins;
use super::layouts::read_folder;
use super::{OnlineJudge, Problem, collection};

/// What stands before a problem's id in a URL. LeetCode's is its title, and SWEA's a code.
const JUDGES: [(OnlineJudge, &str); 3] = [
    (OnlineJudge::PROGRAMMERS, "/lessons/"),
    (OnlineJudge::LEETCODE, "/problems/"),
    (OnlineJudge::SWEA, "contestProbId="),
];

pub struct Elsewhere<'n> {
    judge: OnlineJudge,
    id: &'n str,
}

impl<'n> Elsewhere<'n> {
    /// A file or a folder of that name is what it means.
    pub fn named(name: &'n Path) -> Option<Self> {
        let text = name.to_str().filter(|_| !name.exists())?;
        JUDGES.into_iter().find_map(|(judge, lead)| {
            let pattern = match OnlineJudge::of_url(text) == Some(judge) {
                true => format!(r"{lead}([\w-]+)"),
                false => format!(r"(?i)^{}[/\\]([\w-]+)/?$", judge.name),
            };
            Some(Self { judge, id: Regex::new(&pattern).ok()?.captures(text)?.get(1)?.as_str() })
        })
    }

    pub fn name(&self) -> String {
        self.judge.name_of(self.id)
    }

    /// A collection's folder of that name, or else what lies beside the solution. With neither, it
    /// has only its judge's rules, and flags give its parts.
    pub fn open(&self, solution: Option<&Path>, builtins: Builtins) -> Result<Problem> {
        let collected = collection::load()?.into_iter().map(|it| it.folder.join(self.name()));
        let beside = solution.map(|it| banrye_base::file::folder_of(it).to_owned());
        let mut folders = collected.filter(|it| it.is_dir()).chain(beside);
        let found = folders.find_map(|it| read_folder(&it, solution, builtins).transpose());
        let mut problem = found.transpose()?.unwrap_or_default();
        problem.set_judge(self.judge);
        problem.gather(self.judge, self.id, solution)?;
        let title = Vec::from_iter([Message::verbatim(self.id)].into_iter().chain(problem.title));
        Ok(Problem { name: Some(self.name()), title: Some(Message::join(&title, " ")), ..problem })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_problem_is_named_by_its_judge_and_id_or_by_its_url() {
        for (name, expected) in [
            ("Programmers/42862", Some("programmers/42862")),
            (
                "https://school.programmers.co.kr/learn/courses/30/lessons/42862?language=java",
                Some("programmers/42862"),
            ),
            ("leetcode/53", Some("leetcode/53")),
            ("leetcode.cn/problems/two-sum/description/", Some("leetcode/two-sum")),
            ("swea/2001/", Some("swea/2001")),
            (
                "https://swexpertacademy.com/main/code/a.do?contestProbId=AV5_x&b=1",
                Some("swea/AV5_x"),
            ),
            ("https://example.com/problems/two-sum", None),
            ("leetcode/../53", None),
            ("42862", None),
        ] {
            assert_eq!(Elsewhere::named(Path::new(name)).map(|it| it.name()).as_deref(), expected);
        }
    }
}
