//! `collections.toml`, the list of the user's collections.

use std::io::Write;
use std::path::PathBuf;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::file::{self, folder_of};
use banrye_base::text::message;
use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;
use toml::Spanned;

use super::address::is_name;
use super::{Collection, Url};

const VERSION: u32 = 1;

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    collection: Vec<Entry>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    name: Spanned<String>,
    url: Option<Url>,
    folder: Option<PathBuf>,
}

/// The user's collections, in the order in which they are searched.
pub fn load() -> Result<Vec<Collection>> {
    Settings::locate().map_or(Ok(Vec::new()), |settings| settings.read())
}

pub struct Settings {
    pub path: PathBuf,
    /// A clone is the folder of its collection's name in here. No setting can move it, so none can
    /// make banrye delete anything elsewhere.
    pub clones: PathBuf,
}

impl Settings {
    /// None for a user with no home folder.
    pub fn locate() -> Option<Self> {
        let folders = etcetera::choose_base_strategy().ok()?;
        Some(Self {
            path: folders.config_dir().join("banrye").join("collections.toml"),
            clones: folders.data_dir().join("banrye").join("collections"),
        })
    }

    pub fn read(&self) -> Result<Vec<Collection>> {
        if !self.path.exists() {
            return Ok(Vec::new());
        }
        let text = file::read_text(&self.path, Kind::Usage)?;
        self.parse(&text).map_err(|fault| fault.in_file(self.path.display()))
    }

    fn parse(&self, text: &str) -> Result<Vec<Collection>> {
        let file: File = file::parse_toml(text, VERSION, Kind::Usage)?;
        let mut collections: Vec<Collection> = Vec::new();
        for Entry { name, url, folder } in file.collection {
            let span = name.span();
            let refused = |message| Err(Fault::new(Kind::Usage, message).at(text, span));
            let name = name.into_inner();
            if !is_name(&name) || collections.iter().any(|other| other.name == name) {
                return refused(message!(
                    "each collection needs a name of its own, of letters and digits",
                    "문제 모음의 이름은 글자와 숫자로 적고, 서로 달라야 합니다"
                ));
            }
            let folder = match (&url, folder) {
                (Some(_), None) => self.clones.join(&name),
                (None, Some(folder)) if folder.is_absolute() => folder,
                _ => {
                    return refused(message!(
                        "a collection has either a `url` or a `folder`, which is an absolute path",
                        "문제 모음에는 url과 folder(절대 경로) 중 하나만 적어야 합니다"
                    ));
                }
            };
            collections.push(Collection { name, url, folder });
        }
        Ok(collections)
    }

    /// Replaces the file in one step, so that it is never half written.
    pub fn write(&self, collections: &[Collection]) -> Result<()> {
        let entries = collections.iter().cloned().map(|Collection { name, url, folder }| Entry {
            name: Spanned::new(0..0, name),
            folder: url.is_none().then_some(folder),
            url,
        });
        let file = File { version: Some(VERSION), collection: entries.collect() };
        // A path is all that can fail to be TOML.
        let text = toml::to_string(&file).map_err(|_| {
            let message = message!(
                "the folder's path is not UTF-8; rename the folder",
                "폴더 경로가 UTF-8이 아닙니다. 폴더 이름을 바꿔 주세요"
            );
            Fault::new(Kind::Usage, message)
        })?;
        // People link their settings to a repository of their own, and the link must stay.
        let path = dunce::canonicalize(&self.path).unwrap_or_else(|_| self.path.clone());
        let written = NamedTempFile::new_in(folder_of(&path)).and_then(|mut new| {
            new.write_all(text.as_bytes())?;
            new.as_file().sync_all()?;
            Ok(new.persist(&path)?)
        });
        written.map(drop).map_err(|error| Fault::unwritable(&self.path, &error))
    }
}
