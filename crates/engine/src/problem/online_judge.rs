//! What each online judge does with limits and outputs, where a problem does not say.

use serde::{Deserialize, Deserializer, de};

use super::rules::{Comparison, Order, Spacing};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OnlineJudge {
    pub name: &'static str,
    /// Those of its problems' URLs, or what they end in after a dot.
    hosts: &'static [&'static str],
    /// Slower languages get the time and memory that `languages.toml` adds.
    pub has_bonus: bool,
    pub comparison: Comparison,
    /// Others may aim a test at a solution.
    pub has_hacking: bool,
    /// The year of the newest standard of C++ that it offers.
    pub newest_standard: u32,
    /// Seconds and megabytes, for a problem that states none.
    pub(super) usual_limits: (u64, u64),
    /// Most of its problems want a function.
    pub calls_functions: bool,
    /// Its templates open the input as a file, until that line is removed.
    pub(super) has_a_local_file: bool,
}

const fn comparing(spacing: Spacing, ignore_case: bool) -> Comparison {
    Comparison {
        spacing,
        ignore_case,
        tolerance: None,
        is_of_values: false,
        is_of_calls: false,
        order: Order::Kept,
    }
}

impl OnlineJudge {
    pub const BOJ: Self = Self {
        name: "boj",
        hosts: &["acmicpc.net", "boj.kr"],
        has_bonus: true,
        comparison: comparing(Spacing::Lenient, false),
        has_hacking: false,
        // Its "C++26" was gcc's draft, from before that standard set local variables to zero.
        newest_standard: 23,
        usual_limits: (2, 512),
        calls_functions: false,
        has_a_local_file: false,
    };
    const CODEFORCES: Self = Self {
        name: "codeforces",
        hosts: &["codeforces.com", "codeforces.ml", "codeforces.net", "codeforc.es"],
        has_bonus: false,
        comparison: comparing(Spacing::Ignored, false),
        has_hacking: true,
        ..Self::BOJ
    };
    const ATCODER: Self =
        Self { name: "atcoder", hosts: &["atcoder.jp"], has_hacking: false, ..Self::CODEFORCES };
    pub(super) const KATTIS: Self = Self {
        name: "kattis",
        hosts: &["kattis.com"],
        comparison: comparing(Spacing::Ignored, true),
        ..Self::ATCODER
    };
    const EXACT: Self = Self {
        name: "exact",
        hosts: &[],
        comparison: comparing(Spacing::ByLines, false),
        ..Self::CODEFORCES
    };
    /// Its time is that of its tests of correctness. Those of efficiency have an unpublished one.
    pub const PROGRAMMERS: Self = Self {
        name: "programmers",
        hosts: &["programmers.co.kr"],
        has_bonus: false,
        usual_limits: (10, 2048),
        calls_functions: true,
        ..Self::BOJ
    };
    pub const LEETCODE: Self = Self {
        name: "leetcode",
        hosts: &["leetcode.com", "leetcode.cn"],
        usual_limits: (3, 1024),
        calls_functions: true,
        ..Self::BOJ
    };
    pub(super) const SWEA: Self = Self {
        name: "swea",
        hosts: &["swexpertacademy.com"],
        comparison: comparing(Spacing::Ignored, false),
        usual_limits: (10, 256),
        has_a_local_file: true,
        ..Self::BOJ
    };
    /// For its problems that are not Baekjoon's. Only their layout selects it.
    pub(super) const TESTCASE_AC: Self =
        Self { name: "testcase.ac", hosts: &[], has_bonus: false, ..Self::BOJ };

    /// Those that a user can name.
    pub const ALL: [Self; 8] = [
        Self::BOJ,
        Self::PROGRAMMERS,
        Self::LEETCODE,
        Self::SWEA,
        Self::CODEFORCES,
        Self::ATCODER,
        Self::KATTIS,
        Self::EXACT,
    ];

    /// What `-p` takes for this problem. A bare number is Baekjoon's.
    pub fn name_of(self, id: impl std::fmt::Display) -> String {
        if self == Self::BOJ { id.to_string() } else { format!("{}/{id}", self.name) }
    }

    pub fn of_url(url: &str) -> Option<Self> {
        let address = url.split_once("://").map_or(url, |(_, address)| address);
        let host = format!(".{}", address.split(['/', ':', '?', '#']).next()?.to_ascii_lowercase());
        Self::ALL
            .into_iter()
            .find(|it| it.hosts.iter().any(|own| host.ends_with(&format!(".{own}"))))
    }
}

impl Default for OnlineJudge {
    fn default() -> Self {
        Self::BOJ
    }
}

impl TryFrom<String> for OnlineJudge {
    type Error = String;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let named = Self::ALL.into_iter().find(|judge| judge.name.eq_ignore_ascii_case(&name));
        named.ok_or_else(|| format!("expected one of {}", Self::ALL.map(|it| it.name).join(", ")))
    }
}

impl<'de> Deserialize<'de> for OnlineJudge {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.try_into().map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_host_of_a_url_names_its_judge() {
        for (url, name) in [
            ("https://www.acmicpc.net/problem/1000", Some("boj")),
            ("https://M1.Codeforces.com:443/contest/4/problem/A", Some("codeforces")),
            ("open.kattis.com/problems/hello", Some("kattis")),
            ("https://notatcoder.jp/atcoder.jp", None),
            ("/home/me/codeforces.com/a.cpp", None),
        ] {
            assert_eq!(OnlineJudge::of_url(url).map(|it| it.name), name, "{url}");
        }
    }
}
