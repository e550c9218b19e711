//! A problem gathers its statement and its references from all repositories of solutions.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use banrye_base::fault::{Kind, Result};
use banrye_base::file;
use banrye_base::text::message;
use banrye_exec::program::{Machine, Source};

use super::collection::{self, Solved, Wanted};
use super::layouts::listing::entries;
use super::{OnlineJudge, Problem, Reference, essence, statement};

/// Each costs a build before anyone is blamed.
const MOST_GATHERED: usize = 4;
/// Those that start soonest first. Python leads, since it has no overflow.
const OF_FUNCTIONS: [&str; 7] = ["py", "js", "java", "cpp", "cc", "kt", "c"];
const OF_PROGRAMS: [&str; 10] = ["cc", "cpp", "c", "py", "java", "js", "go", "rs", "kt", "cs"];

/// The folders of a problem in all collections, each with that collection's name. LeetCode's `id`
/// may be a title.
pub fn folders_of(judge: OnlineJudge, id: &str) -> Result<Vec<(String, PathBuf)>> {
    let is_by_title = judge == OnlineJudge::LEETCODE;
    let number = (!is_by_title).then(|| id.parse().unwrap_or(u64::MAX));
    let mut all: Vec<(String, Solved)> = Vec::new();
    for collection in collection::load()? {
        let own = collection.solved(Wanted { judge: Some(judge), number });
        all.extend(own.into_iter().map(|it| (collection.name.clone(), it)));
    }
    if is_by_title {
        let has_the_number = |it: &Solved| id.parse() == Ok(it.number);
        // LeetHub may name a folder by an id that is not the number on the page.
        let is_confirmed = |it: &&Solved| {
            let number = statement::in_folder(&it.folder).and_then(|it| it.1.identity.number);
            number.is_none_or(|number| number.parse() == Ok(it.number))
        };
        let numbered =
            all.iter().map(|it| &it.1).filter(|it| has_the_number(it)).find(is_confirmed);
        let title = letters_of(numbered.map_or(id, |it| &it.title));
        all.retain(|(_, it)| letters_of(&it.title) == title);
    }
    Ok(all.into_iter().map(|(name, it)| (name, it.folder)).collect())
}

/// Equal for a title and its slug.
fn letters_of(title: &str) -> String {
    title.chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl Problem {
    /// The `solution` and its copies are left out, since they would agree with anything that it does.
    pub(super) fn gather(
        &mut self,
        judge: OnlineJudge,
        id: &str,
        solution: Option<&Path>,
    ) -> Result<()> {
        self.has_gathered = true;
        let folders = Vec::from_iter(folders_of(judge, id)?.into_iter().map(|it| it.1));
        if self.page.is_none() {
            let pages = folders.iter().filter_map(|it| statement::in_folder(it));
            pages
                .min_by_key(|it| it.1.examples.is_empty())
                .into_iter()
                .for_each(|it| self.take_page(it.1, false));
        }
        let languages = if judge.calls_functions { &OF_FUNCTIONS[..] } else { &OF_PROGRAMS };
        let mut seen = HashSet::<u64>::from_iter(solution.map(|it| essence(&Source::new(it))));
        let (mut found, mut counts) = (Vec::new(), HashMap::new());
        for folder in &folders {
            let is_unjudged = judge == OnlineJudge::PROGRAMMERS && lacks_a_score(folder);
            for path in entries(folder)?.into_iter().filter(|it| it.is_file() && !it.is_symlink()) {
                let Some(language) =
                    languages.iter().position(|it| path.extension().is_some_and(|own| own == *it))
                else {
                    continue;
                };
                let source = Source::new(path);
                if seen.insert(essence(&source)) {
                    // Programs in different languages are less likely to share a mistake.
                    let earlier: &mut usize = counts.entry((is_unjudged, language)).or_default();
                    found.push(((is_unjudged, *earlier, language), source));
                    *earlier += 1;
                }
            }
        }
        found.sort_by_key(|it| it.0);
        let are_all_unjudged = self.references.is_empty() && found.first().is_some_and(|it| it.0.0);
        if are_all_unjudged {
            self.notes.push(message!(
                "The collections' solutions to it were uploaded without a score, so they may never have passed.",
                "문제 모음에 있는 이 문제의 풀이는 채점 결과 없이 올린 것이라, 통과하지 못한 코드일 수도 있습니다."
            ));
        }
        let trusted =
            found.into_iter().filter(|it| are_all_unjudged || !it.0.0).take(MOST_GATHERED);
        self.references.extend(
            trusted.map(|it| Reference { is_a_strangers: true, ..Reference::accepted(it.1) }),
        );
        Ok(())
    }

    /// With no guard, nothing would keep such a program from the user's files.
    pub(super) fn leave_out_unguarded_strangers(&mut self, machine: &dyn Machine) {
        let may_do_harm = |it: &mut Reference| {
            let extension = it.source.path.extension().unwrap_or_default().to_string_lossy();
            let has_an_effect =
                |text: String| banrye_code::first_effect(&text, &extension).is_some();
            it.is_a_strangers
                && !machine.is_guarded()
                && file::read_text(&it.source.path, Kind::Reference).map_or(true, has_an_effect)
        };
        for Reference { source, .. } in Vec::from_iter(self.references.extract_if(.., may_do_harm))
        {
            let path = source.path.display();
            self.notes.push(message!(
                "{path} is not run: it can write files or start processes, and there is no guard.",
                "파일을 쓰거나 프로세스를 실행할 수 있는 코드인데 보호 장치가 없어서 실행하지 않습니다: {path}"
            ));
        }
    }
}

/// BaekjoonHub's bulk upload takes whatever the editor has saved.
fn lacks_a_score(folder: &Path) -> bool {
    file::read_text(&folder.join("README.md"), Kind::Problem)
        .is_ok_and(|it| !it.contains("채점결과"))
}
