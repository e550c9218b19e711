//! The table of languages: ours, with the user's `languages.toml` laid over it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::file;
use banrye_base::text::{self, excerpt, message};
use etcetera::BaseStrategy;
use serde::Deserialize;
use toml::Table;

use super::compat;
use super::install::install_command;
use super::language::Language;

const BUILT_IN: &str = include_str!("languages.toml");
const VERSION: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File<Entry> {
    #[serde(rename = "version")]
    _version: Option<u32>,
    #[serde(default = "BTreeMap::new")]
    language: BTreeMap<String, Entry>,
}

pub struct Languages {
    /// Those whose extensions the user set come first, so that they can take one over.
    all: Vec<Arc<Language>>,
}

impl Languages {
    pub fn users_file() -> Option<PathBuf> {
        let folder = etcetera::choose_base_strategy().ok()?.config_dir();
        Some(folder.join("banrye").join("languages.toml")).filter(|path| path.exists())
    }

    pub fn load() -> Result<Self> {
        match Self::users_file() {
            Some(path) => {
                let changes = file::read_text(&path, Kind::Usage)?;
                Self::with_changes(&changes).map_err(|fault| fault.in_file(path.display()))
            }
            None => Self::with_changes(""),
        }
    }

    pub fn with_changes(changes: &str) -> Result<Self> {
        // Read once in full, since only the text itself can say where a mistake is.
        file::parse_toml::<File<Language>>(changes, VERSION, Kind::Usage)?;
        let changes: File<Table> = file::parse_toml(changes, VERSION, Kind::Usage)?;
        let mut entries =
            file::parse_toml::<File<Table>>(BUILT_IN, VERSION, Kind::System)?.language;
        for (id, entry) in &mut entries {
            entry.extend(install_command(id).map(|it| ("install".to_owned(), it.into())));
        }
        let of_the_system: File<Table> =
            file::parse_toml(compat::LANGUAGES, VERSION, Kind::System)?;
        for (id, change) in of_the_system.language.iter().chain(&changes.language) {
            entries.entry(id.clone()).or_default().extend(change.clone());
        }
        let mut all = entries.keys().map(|id| resolve(id, &entries)).collect::<Result<Vec<_>>>()?;
        all.sort_by_key(|language| {
            !changes.language.get(&language.id).is_some_and(|it| it.contains_key("extensions"))
        });
        Ok(Self { all })
    }

    pub fn all(&self) -> &[Arc<Language>] {
        &self.all
    }

    pub fn named(&self, id: &str) -> Result<Arc<Language>> {
        self.all.iter().find(|language| language.id == id).cloned().ok_or_else(|| {
            let id = excerpt(id);
            let message = message!("there is no language `{id}`", "`{id}`: 모르는 언어입니다");
            Fault::new(Kind::Usage, message).with_help(self.choices())
        })
    }

    /// The language that a file's extension names. `.C` is C++, but `.PY` is still Python.
    pub fn of(&self, path: &Path) -> Option<Arc<Language>> {
        let extension = path.extension()?.to_str()?;
        [extension.to_owned(), extension.to_lowercase()]
            .iter()
            .find_map(|spelling| self.all.iter().find(|it| it.extensions.contains(spelling)))
            .cloned()
    }

    pub fn choices(&self) -> text::Message {
        let ids: Vec<&str> = self.all.iter().map(|language| language.id.as_str()).collect();
        let ids = ids.join(", ");
        message!(
            "--lang takes {ids}. Add others in languages.toml.",
            "--lang에 쓸 수 있는 값: {ids}. 다른 언어는 languages.toml에 추가할 수 있습니다."
        )
    }
}

/// An entry, with the keys that it lacks taken from those that it is `like`.
fn resolve(id: &str, entries: &BTreeMap<String, Table>) -> Result<Arc<Language>> {
    let unusable = |why: text::Message| {
        let id = excerpt(id);
        Fault::new(Kind::Usage, message!("language `{id}`: {why}", "언어 `{id}`: {why}", why))
    };
    let (mut keys, mut taken_extensions) = (Table::new(), Vec::new());
    let mut next = Some(id);
    for depth in 0.. {
        let Some(current) = next else { break };
        let entry = entries.get(current).filter(|_| depth < entries.len()).ok_or_else(|| {
            unusable(message!(
                "`like` must name another language, and not go round in a circle",
                "`like`에는 다른 언어의 이름을 적어야 하고, 서로 가리키면 안 됩니다"
            ))
        })?;
        for (key, value) in entry.iter().filter(|&(key, _)| depth == 0 || key != "extensions") {
            keys.entry(key).or_insert_with(|| value.clone());
        }
        let extensions = entry.get("extensions").and_then(|it| it.as_array()).into_iter().flatten();
        taken_extensions.extend(extensions.filter_map(|it| it.as_str()).map(str::to_owned));
        next = entry.get("like").and_then(|like| like.as_str());
    }
    keys.entry("name").or_insert(id.into());
    let language: Language =
        keys.try_into().map_err(|error| unusable(text::Message::verbatim(error)))?;
    if language.run.is_empty() {
        return Err(unusable(message!("`run` is missing", "`run`이 없습니다")));
    }
    Ok(Arc::new(Language { id: id.to_owned(), taken_extensions, ..language }))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn id_of(languages: &Languages, file: &str) -> String {
        languages.of(Path::new(file)).unwrap().id.clone()
    }

    #[test]
    fn an_extension_names_its_language() {
        let languages = Languages::with_changes("").unwrap();
        for (file, id) in [("a.c", "c"), ("a.C", "cpp"), ("A.PY", "python"), ("a.kt", "kotlin")] {
            assert_eq!(id_of(&languages, file), id);
        }
    }

    #[test]
    fn a_user_can_change_one_key_and_take_over_an_extension() {
        let languages = Languages::with_changes("[language.pypy]\nextensions = ['py']").unwrap();
        assert_eq!(id_of(&languages, "a.py"), "pypy");
        let pypy = languages.named("pypy").unwrap();
        assert_eq!(pypy.time_allowed(Duration::from_secs(2)), Duration::from_secs(8));
        assert_eq!(pypy.megabytes_allowed(128), 384);
    }

    #[test]
    fn a_mistake_is_refused_with_its_line() {
        for changes in ["[language.c]\nrn = []", "[language.c]\ntime = { factor = -1 }"] {
            let fault = Languages::with_changes(changes).err().unwrap();
            assert_eq!(fault.place.as_ref().unwrap().line, 2);
        }
        for changes in ["[language.x]\nlike = 'x'", "[language.x]\nname = 'X'", "version = 2"] {
            assert_eq!(Languages::with_changes(changes).err().unwrap().kind, Kind::Usage);
        }
    }
}
