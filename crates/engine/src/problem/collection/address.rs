//! Where a collection comes from, as the user writes it.

use std::fmt;
use std::path::{Path, PathBuf};

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::file::name_of;
use banrye_base::text::message;
use regex_lite::Regex;
use serde::{Deserialize, Serialize};

const TESTCASE_AC: &str = "https://github.com/testcase-ac/testcase-ac";

#[derive(PartialEq)]
pub enum Address {
    /// Absolute, with links followed.
    Folder(PathBuf),
    Git(Url),
}

impl Address {
    pub fn parse(written: &Path) -> Result<Self> {
        let text = written.to_str().unwrap_or_default();
        if text == "testcase.ac" || text.trim_end_matches('/') == "https://testcase.ac" {
            return Ok(Self::Git(Url(TESTCASE_AC.into())));
        }
        if let Some(url) = Url::try_from(text.to_owned()).ok().filter(|_| !written.exists()) {
            return Ok(Self::Git(url));
        }
        let folder = written.read_dir().and_then(|_| dunce::canonicalize(written));
        folder.map(Self::Folder).map_err(|error| {
            Fault::unreadable(Kind::Usage, written, &error).with_help(message!(
                "Give `testcase.ac`, a folder, or a whole git URL such as https://HOST/NAME.git.",
                "testcase.ac, 폴더, 또는 https://HOST/NAME.git 같은 git 주소 전체를 적어 주세요."
            ))
        })
    }

    /// A name for the collection, which obeys [`is_name`].
    pub(super) fn name(&self) -> String {
        const LONGEST: usize = 40;
        let last_part = match self {
            Self::Git(url) if url.repository() == TESTCASE_AC => "testcase.ac".into(),
            Self::Git(url) => url.repository().rsplit(['/', ':']).next().unwrap_or("").into(),
            Self::Folder(folder) => name_of(folder),
        };
        let name: String = (last_part.chars().skip_while(|it| !it.is_alphanumeric()))
            .map(|character| if is_of_a_name(character) { character } else { '-' })
            .take(LONGEST)
            .collect();
        if name.is_empty() { "collection".into() } else { name }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Folder(folder) => folder.display().fmt(formatter),
            Self::Git(url) => url.fmt(formatter),
        }
    }
}

/// A name is one part of a path and one word of a command, and is neither hidden nor a flag.
pub(super) fn is_name(text: &str) -> bool {
    text.starts_with(char::is_alphanumeric) && text.chars().all(is_of_a_name)
}

fn is_of_a_name(character: char) -> bool {
    character.is_alphanumeric() || "._-".contains(character)
}

/// A URL in one of git's own transports. It is never a flag, nor a helper such as `ext::`, which
/// would run a command.
#[derive(Clone, Deserialize, Serialize)]
#[serde(try_from = "String")]
pub struct Url(String);

impl Url {
    pub(super) fn as_str(&self) -> &str {
        &self.0
    }

    fn repository(&self) -> &str {
        self.0.trim_end_matches('/').trim_end_matches(".git").trim_end_matches('/')
    }
}

impl TryFrom<String> for Url {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let start = Regex::new(r"^((https?|ssh|git|file)://[^-]|\w[\w.-]*@\w[\w.-]*:[^:-])");
        let is_url = start.is_ok_and(|it| it.is_match(&text)) && !text.contains(char::is_control);
        is_url.then_some(Self(text)).ok_or("expected a git URL")
    }
}

impl PartialEq for Url {
    fn eq(&self, other: &Self) -> bool {
        self.repository() == other.repository()
    }
}

/// Without the password or token that a web URL may hold.
impl fmt::Display for Url {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.0.split_once("://").filter(|(scheme, _)| scheme.starts_with("http")) {
            Some((scheme, rest)) => {
                let authority = rest.split('/').next().unwrap_or_default();
                let host = authority.rfind('@').map_or(0, |at| at + 1);
                write!(formatter, "{scheme}://{}", &rest[host..])
            }
            None => self.0.fmt(formatter),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Option<Address> {
        Address::parse(Path::new(text)).ok()
    }

    #[test]
    fn a_url_is_named_after_its_repository() {
        for (url, name) in [
            ("testcase.ac", "testcase.ac"),
            ("https://github.com/testcase-ac/testcase-ac.git/", "testcase.ac"),
            ("git@example.invalid:club.git", "club"),
            ("file:///srv/우리 문제/.git", "우리-문제"),
            ("file:///srv/..", "collection"),
            ("file:///srv/--x;$(y)", "x---y-"),
        ] {
            assert_eq!(parse(url).unwrap().name(), name);
            assert!(is_name(name));
        }
    }

    #[test]
    fn what_git_would_take_for_a_flag_or_a_command_is_no_url() {
        for text in ["--upload-pack=x", "ext::x", "ssh://-oX/y", "a@b::c", "-a@b:c", "file:///\n"] {
            assert!(parse(text).is_none(), "{text}");
        }
    }

    #[test]
    fn a_password_is_not_shown() {
        let shown = parse("https://me:secret@example.invalid/a@b").unwrap().to_string();
        assert_eq!(shown, "https://example.invalid/a@b");
    }
}
