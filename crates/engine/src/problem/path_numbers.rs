//! What a solution's path says about its problem's number.

use std::ffi::OsStr;
use std::path::Path;

/// Folders that a build tool wants between a problem's folder and its source.
const BUILD_FOLDERS: [&str; 5] = ["src", "main", "java", "kotlin", "bin"];

// The last of each list is a Korean name again, in the separate letters that macOS may store.
const BAEKJOON: [&str; 5] =
    ["boj", "baekjoon", "acmicpc", "백준", "\u{1107}\u{1162}\u{11a8}\u{110c}\u{116e}\u{11ab}"];
const OTHER_JUDGES: [&str; 10] = [
    "atcoder",
    "codeforces",
    "codeup",
    "goormlevel",
    "jungol",
    "leetcode",
    "programmers",
    "swea",
    "프로그래머스",
    "\u{1111}\u{1173}\u{1105}\u{1169}\u{1100}\u{1173}\u{1105}\u{1162}\u{1106}\u{1165}\u{1109}\u{1173}",
];

pub struct PathNumbers {
    /// The runs of four or five digits in the nearest part that has any, however far up it is.
    pub nearest: Vec<String>,
    /// Those that may be a Baekjoon problem's: the file's own, and then its folder's. Among
    /// thousands of problems nearly any number is one, so a year further up must not count.
    pub likely: [Vec<String>; 2],
}

impl PathNumbers {
    /// `path` is absolute.
    pub fn of(path: &Path) -> Self {
        let parts: Vec<_> = path.iter().rev().map(OsStr::to_string_lossy).collect();
        let nearest = parts.iter().map(|part| runs_in(part)).find(|it| !it.is_empty());
        let file = parts.first().map_or("", |file| file);
        let folder = parts.iter().skip(1).find(|part| !BUILD_FOLDERS.contains(&part.as_ref()));
        let folder = folder.map_or("", |folder| folder);
        let likely = match baekjoon_hub_number(folder, file) {
            _ if parts.iter().find_map(|part| is_baekjoon(part)) == Some(false) => {
                Default::default()
            }
            Some(number) => [Vec::new(), vec![number.to_owned()]],
            None => [file, folder].map(numbers_in),
        };
        Self { nearest: nearest.unwrap_or_default(), likely }
    }
}

/// The different runs of four or five digits.
fn runs_in(part: &str) -> Vec<String> {
    let mut runs: Vec<String> = Vec::new();
    for run in part.split(|character: char| !character.is_ascii_digit()) {
        if (4..=5).contains(&run.len()) && !runs.iter().any(|earlier| earlier == run) {
            runs.push(run.into());
        }
    }
    runs
}

/// Baekjoon's numbers start at 1000, so `0315` is a date.
fn numbers_in(part: &str) -> Vec<String> {
    runs_in(part).into_iter().filter(|run| run.trim_start_matches('0').len() >= 4).collect()
}

/// BaekjoonHub saves `NUMBER. TITLE/TITLE.py`, and a number in the title is no problem's.
fn baekjoon_hub_number<'a>(folder: &'a str, file: &str) -> Option<&'a str> {
    let (number, title) = folder.split_once('.')?;
    let is_of_the_title = numbers_in(file).iter().all(|number| title.contains(number));
    let is_numbered = numbers_in(number) == [number] && title.starts_with(char::is_whitespace);
    (is_numbered && is_of_the_title).then_some(number)
}

/// None if the part names no judge.
fn is_baekjoon(part: &str) -> Option<bool> {
    let part = part.to_lowercase();
    let names = |judges: &[&str]| {
        part.split(|character: char| !character.is_alphabetic()).any(|word| judges.contains(&word))
    };
    (names(&BAEKJOON) || names(&OTHER_JUDGES)).then(|| names(&BAEKJOON))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_numbers_have_four_or_five_digits() {
        for (path, numbers) in [
            ("/1011/1072.\u{2005}게임/Main.java", &["1072"][..]),
            ("/1072/boj24467.py", &["24467"]),
            ("/1072/1000.c", &["1000"]),
            ("/2024_1011/v2/123456.c", &["2024", "1011"]),
            ("/a/107.c", &[]),
        ] {
            assert_eq!(PathNumbers::of(Path::new(path)).nearest, numbers, "{path}");
        }
    }

    #[test]
    fn only_the_file_and_its_folder_name_a_baekjoon_problem() {
        for (path, numbers) in [
            ("/2024/boj_1753.cpp", &["1753", "2024"][..]),
            ("/1753/src/main/java/Main.java", &["1753"]),
            ("/a/0315_1753_1753.py", &["1753"]),
            ("/백준/Gold/12100.\u{2005}2048\u{2005}（Easy）/2048\u{2005}（Easy）.py", &["12100"]),
            ("/2024. 3/1753.py", &["1753", "2024"]),
            ("/swea-and-more/BOJ/1753.py", &["1753"]),
            ("/2024/graphs/a.py", &[]),
            ("/baekjoon/프로그래머스/2/12909.\u{2005}괄호/괄호.py", &[]),
            ("/a/swea_1954.py", &[]),
        ] {
            assert_eq!(PathNumbers::of(Path::new(path)).likely.concat(), numbers, "{path}");
        }
    }
}
