//! Where works outlast a tab and a restart: a folder each, with `work.toml` and its counterexamples.

use std::cmp::Reverse;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::file;
use banrye_base::stamp::Stamp;
use banrye_base::text::{excerpt, message};
use banrye_format::learn::Page;
use etcetera::BaseStrategy;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

use super::gate::random;
use super::work::Work;

const VERSION: u32 = 1;
const FILE: &str = "work.toml";
const MOST_COUNTEREXAMPLES: usize = 10;
const LONGEST_COUNTEREXAMPLE: usize = 8 << 20;

/// Sixteen hexadecimal digits, so that it is one part of a path.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "String")]
pub struct Id(pub String);

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_one = text.len() == 16 && text.bytes().all(|it| it.is_ascii_hexdigit());
        is_one.then_some(Self(text)).ok_or("expected 16 hexadecimal digits")
    }
}

impl Id {
    pub fn random() -> Result<Self> {
        random::<8>().map(Self)
    }

    /// The same in every release.
    pub fn of(bytes: impl AsRef<[u8]>) -> Self {
        Self(hex::encode(&Sha256::digest(bytes)[..8]))
    }
}

#[derive(Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Stored {
    version: u32,
    /// Of the text that was last taken from the file which the work follows.
    pub followed: Option<Id>,
    pub work: Work,
}

pub struct Store {
    folder: PathBuf,
    /// Held from reading a work to writing it.
    changing: Mutex<()>,
}

impl Store {
    pub fn locate() -> Result<Self> {
        let folders = etcetera::choose_base_strategy().map_err(|_| {
            Fault::new(
                Kind::System,
                message!(
                    "there is no home folder to keep your work in; set HOME",
                    "작업을 저장할 홈 폴더가 없습니다. HOME 환경 변수를 지정해 주세요"
                ),
            )
        })?;
        Ok(Self::at(folders.data_dir().join("banrye").join("work")))
    }

    fn at(folder: PathBuf) -> Self {
        Self { folder, changing: Mutex::default() }
    }

    fn path(&self, id: &Id, name: &str) -> PathBuf {
        self.folder.join(&id.0).join(name)
    }

    /// One that was never stored is empty.
    pub fn load(&self, id: &Id) -> Result<Stored> {
        let path = self.path(id, FILE);
        if !path.exists() {
            return Ok(Stored::default());
        }
        let text = file::read_text(&path, Kind::Usage)?;
        file::parse_toml(&text, VERSION, Kind::Usage).map_err(|it| it.in_file(path.display()))
    }

    /// Writes it if `change` says that it has made one.
    pub fn update(&self, id: &Id, change: impl FnOnce(&mut Stored) -> bool) -> Result<bool> {
        let (_changing, mut stored) = (self.changing.lock(), self.load(id)?);
        if !change(&mut stored) {
            return Ok(false);
        }
        stored.work.require_within_limits()?;
        let text = toml::to_string(&Stored { version: VERSION, ..stored });
        replace(&self.path(id, FILE), &text.expect("it holds only texts and flags")).map(|()| true)
    }

    /// Gives the id that it now has. That is a new one if the stored work is not the `revision` that
    /// this one was made from, or cannot be read, so that neither is lost.
    pub fn save(&self, id: Id, revision: &str, work: &Work) -> Result<Id> {
        let put = |stored: &mut Stored| {
            let is_expected = stored.work.revision() == revision || stored.work == *work;
            stored.work = work.clone();
            is_expected
        };
        if self.load(&id).is_ok() && self.update(&id, put)? {
            return Ok(id);
        }
        let copy = Id::random()?;
        self.update(&copy, |stored| put(stored) | true).map(|_| copy)
    }

    pub fn delete(&self, id: &Id) -> Result<()> {
        let (_changing, folder) = (self.changing.lock(), self.folder.join(&id.0));
        match folder.exists() {
            true => fs::remove_dir_all(&folder).map_err(|error| Fault::unwritable(&folder, &error)),
            false => Ok(()),
        }
    }

    /// The id and title of each, the latest first.
    pub fn list(&self) -> Vec<(String, String)> {
        let files = newest_first(&self.folder, |it| Some(it.join(FILE)).filter(|it| it.is_file()));
        let ids = files.iter().filter_map(|it| Id::try_from(file::name_of(it.parent()?)).ok());
        let titled = |id: Id| {
            let title = self.load(&id).map(|it| title(&it.work)).unwrap_or_default();
            (id.0, title)
        };
        ids.map(titled).collect()
    }

    /// Of the problem that the work now has, the latest first.
    pub fn counterexamples(&self, id: &Id, work: &Work) -> Vec<String> {
        let of_its_problem = |it: &&PathBuf| file::name_of(it).starts_with(&problem_of(work));
        let files = self.counterexample_files(id);
        files.iter().filter(of_its_problem).filter_map(|it| fs::read_to_string(it).ok()).collect()
    }

    /// Not for a work that has been deleted while its check went on.
    pub fn remember(&self, id: &Id, work: &Work, input: &str) -> Result<()> {
        let _changing = self.changing.lock();
        if input.len() <= LONGEST_COUNTEREXAMPLE && self.path(id, FILE).exists() {
            replace(
                &self.path(id, &format!("{}-{}.in", problem_of(work), Id::of(input).0)),
                input,
            )?;
        }
        let mut oldest = self.counterexample_files(id).into_iter().skip(MOST_COUNTEREXAMPLES);
        Ok(oldest.try_for_each(fs::remove_file)?)
    }

    fn counterexample_files(&self, id: &Id) -> Vec<PathBuf> {
        let is_one = |it: &PathBuf| it.extension().is_some_and(|it| it == "in");
        newest_first(&self.folder.join(&id.0), |it| Some(it).filter(is_one))
    }
}

fn problem_of(work: &Work) -> String {
    Id::of([work.problem.trim(), work.page.trim()].join("\0")).0
}

pub fn title(work: &Work) -> String {
    let named = Page::read(&work.page).ok().and_then(|it| it.identity.title).unwrap_or_default();
    let texts = [&named, &work.problem, &work.page, &work.solution.text];
    let mut lines = texts.into_iter().flat_map(|it| it.lines()).map(str::trim);
    excerpt(lines.find(|it| !it.is_empty()).unwrap_or_default())
}

/// The files that `choose` makes of a folder's entries.
fn newest_first(folder: &Path, choose: impl Fn(PathBuf) -> Option<PathBuf>) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files = Vec::from_iter(entries.filter_map(|it| choose(it.path())));
    files.sort_by_cached_key(|it| Reverse(Stamp::of(it).modified));
    files
}

/// Whole or not at all.
fn replace(path: &Path, text: &str) -> Result<()> {
    let folder = file::folder_of(path);
    let written = fs::create_dir_all(folder).and_then(|()| {
        let mut new = NamedTempFile::new_in(folder)?;
        new.write_all(text.as_bytes())?;
        Ok(new.persist(path)?)
    });
    written.map(drop).map_err(|error| Fault::unwritable(path, &error))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_page(page: &str) -> Work {
        Work { page: page.into(), ..Work::default() }
    }

    fn empty_store() -> (tempfile::TempDir, Store, Id) {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::at(folder.path().into());
        (folder, store, Id::of("a"))
    }

    #[test]
    fn any_text_comes_back_as_it_was_saved() {
        let (_folder, store, id) = empty_store();
        let work = with_page("\u{feff}a\r\n'''\"\"\"\\\0\t\u{7f}한\r");
        assert_eq!(store.save(id.clone(), &Work::default().revision(), &work).unwrap(), id);
        assert_eq!(store.load(&id).unwrap().work, work);
    }

    #[test]
    fn a_save_over_what_it_has_not_seen_or_cannot_read_is_kept_apart() {
        let ((_folder, store, id), unseen) = (empty_store(), Work::default().revision());
        store.save(id.clone(), &unseen, &with_page("first")).unwrap();
        let copy = store.save(id.clone(), &unseen, &with_page("second")).unwrap();
        assert_eq!([&id, &copy].map(|it| store.load(it).unwrap().work.page), ["first", "second"]);

        fs::write(store.path(&id, FILE), "version = 2").unwrap();
        assert!(store.load(&id).is_err_and(|it| it.message.en.contains("version 1")));
        assert_ne!(store.save(id.clone(), &unseen, &with_page("third")).unwrap(), id);
        assert_eq!(fs::read_to_string(store.path(&id, FILE)).unwrap(), "version = 2");
    }

    #[test]
    fn a_few_counterexamples_are_kept_and_only_for_their_problem() {
        let ((_folder, store, id), work) = (empty_store(), with_page("a"));
        store.remember(&id, &work, "of a deleted work").unwrap();
        assert!(!store.path(&id, "").exists());
        store.save(id.clone(), &Work::default().revision(), &work).unwrap();
        for number in 0..MOST_COUNTEREXAMPLES + 2 {
            store.remember(&id, &work, &number.to_string()).unwrap();
        }
        assert_eq!(store.counterexamples(&id, &work).len(), MOST_COUNTEREXAMPLES);
        assert!(store.counterexamples(&id, &with_page("b")).is_empty());
    }

    #[test]
    fn every_field_of_version_1_is_read() {
        let (_folder, store, id) = empty_store();
        let text = "version = 1\nfollowed = '0123456789abcdef'\n[work]\nproblem = '1'\npage = 'p'\njudge = 'boj'\n\
            description = 'n: 1'\norder = 'deep'\nfloat = '1e-6'\ntime_limit = '2'\nmemory_limit = '64'\n\
            ignores_case = true\nis_patient = true\n[work.solution]\ntext = 'a'\nlanguage = 'c'\n\
            [[work.references]]\ntext = 'b'\nlanguage = ''\n";
        replace(&store.path(&id, FILE), text).unwrap();
        let read = toml::Table::try_from(store.load(&id).unwrap()).unwrap();
        assert_eq!(read, text.parse().unwrap());
    }

    #[test]
    fn an_id_is_no_path() {
        assert!(Id::try_from("../../../../tmp/".to_owned()).is_err());
    }
}
