//! Adds, updates and removes collections.

use std::fs::{self, File, TryLockError};
use std::path::Path;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::file::folder_of;
use banrye_base::text::{excerpt, message};

use super::clones::Clones;
use super::settings::Settings;
use super::{Address, Collection, Git, Url, problems_in};

/// The right to change the user's collections, which one process has at a time.
pub struct Editor<'a> {
    settings: Settings,
    clones: Clones,
    collections: Vec<Collection>,
    git: Git<'a>,
    _lock: File,
}

pub enum Updated {
    Downloaded,
    AlreadyCurrent,
    /// The user's own folder is read as it is.
    NotAClone,
}

pub enum Removed {
    WithItsClone,
    /// The folder is the user's own, or is not there.
    FromTheList,
    /// The clone may hold the user's own work.
    KeepingItsClone,
}

impl<'a> Editor<'a> {
    pub fn open(git: Git<'a>) -> Result<Self> {
        let settings = Settings::locate().ok_or_else(|| {
            let message = message!(
                "there is no home folder to keep settings in; set HOME",
                "설정을 저장할 홈 폴더가 없습니다. HOME 환경 변수를 지정해 주세요"
            );
            Fault::new(Kind::System, message)
        })?;
        let _lock = lock(&settings.path.with_extension("lock"))?;
        let clones = Clones(settings.clones.clone());
        clones.recover();
        Ok(Self { collections: settings.read()?, settings, clones, git, _lock })
    }

    pub fn collections(&self) -> &[Collection] {
        &self.collections
    }

    pub fn at(&self, address: &Address) -> Option<&Collection> {
        self.collections.iter().find(|collection| collection.address() == *address)
    }

    /// By its name, or by what it was added as.
    pub fn named(&self, name: &Path) -> Result<&Collection> {
        let by_name = self.collections.iter().find(|it| Path::new(&it.name) == name);
        by_name.or_else(|| self.at(&Address::parse(name).ok()?)).ok_or_else(|| {
            let name = excerpt(&name.to_string_lossy());
            let message =
                message!("there is no collection '{name}'", "없는 문제 모음입니다: '{name}'");
            Fault::new(Kind::Usage, message).with_help(message!(
                "`banrye collection list` shows their names.",
                "`banrye collection list`로 이름을 확인할 수 있습니다."
            ))
        })
    }

    pub fn add(&mut self, address: Address) -> Result<Collection> {
        let name = self.free_name(&address.name());
        let collection = match &address {
            Address::Folder(folder) => {
                require_problems(folder, &address)?;
                Collection { name, url: None, folder: folder.clone() }
            }
            Address::Git(url) => {
                self.download(url, &name)?;
                Collection { folder: self.clones.0.join(&name), name, url: Some(url.clone()) }
            }
        };
        let all = [&self.collections[..], std::slice::from_ref(&collection)].concat();
        let saved = self.save(all);
        if saved.is_err() && collection.url.is_some() {
            self.clones.delete(&collection.name)?;
        }
        saved.map(|()| collection)
    }

    pub fn update(&self, collection: &Collection) -> Result<Updated> {
        let Collection { name, url: Some(url), folder } = collection else {
            return collection.absence().map_or(Ok(Updated::NotAClone), Err);
        };
        if folder.exists() {
            if self.git.is_current(url, folder)? {
                return Ok(Updated::AlreadyCurrent);
            }
            self.require_unchanged(collection)?;
        }
        self.download(url, name).map(|()| Updated::Downloaded)
    }

    pub fn remove(&mut self, collection: &Collection) -> Result<Removed> {
        let removed = match collection.url.is_some() && collection.folder.exists() {
            false => Removed::FromTheList,
            true if self.require_unchanged(collection).is_ok() => Removed::WithItsClone,
            true => Removed::KeepingItsClone,
        };
        self.git.cancel.check()?;
        let others = self.collections.iter().filter(|other| other.name != collection.name);
        self.save(others.cloned().collect())?;
        if let Removed::WithItsClone = removed {
            self.clones.delete(&collection.name)?;
        }
        Ok(removed)
    }

    fn save(&mut self, collections: Vec<Collection>) -> Result<()> {
        self.settings.write(&collections)?;
        self.collections = collections;
        Ok(())
    }

    fn download(&self, url: &Url, name: &str) -> Result<()> {
        let scratch = self.clones.scratch()?;
        let download = scratch.path().join(name);
        self.git.clone_into(url, &download)?;
        require_problems(&download, &Address::Git(url.clone()))?;
        self.clones.install(&download, name)
    }

    fn require_unchanged(&self, Collection { name, folder, .. }: &Collection) -> Result<()> {
        const SHOWN: usize = 10;
        let fault = match self.git.local_changes(folder, self.clones.scratch()?.path()) {
            Ok(changes) if changes.is_empty() => return Ok(()),
            Ok(changes) => {
                let message = message!(
                    "it has changes of your own, which an update would lose",
                    "직접 고친 내용이 있어서 업데이트하면 사라집니다"
                );
                let shown = &changes[..changes.len().min(SHOWN)];
                Fault::new(Kind::Usage, message).with_quote(shown.join("\n"))
            }
            Err(fault) if fault.kind == Kind::System => fault,
            Err(fault) => return Err(fault),
        };
        Err(fault.in_file(folder.display()).with_help(message!(
            "Move that folder elsewhere, and `banrye collection update {name}` downloads a new one.",
            "그 폴더를 다른 곳으로 옮긴 뒤 새로 내려받으세요: banrye collection update {name}"
        )))
    }

    /// A clone that was kept at its removal still has its name.
    fn free_name(&self, wanted: &str) -> String {
        let is_taken = |name: &str| {
            self.collections.iter().any(|other| other.name == name)
                || self.clones.0.join(name).symlink_metadata().is_ok()
        };
        let (mut name, mut count) = (wanted.to_owned(), 1);
        while is_taken(&name) {
            count += 1;
            name = format!("{wanted}-{count}");
        }
        name
    }
}

fn lock(path: &Path) -> Result<File> {
    let unwritable = |error| Fault::unwritable(path, &error);
    let file = fs::create_dir_all(folder_of(path)).and_then(|()| File::create(path));
    let file = file.map_err(unwritable)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::Error(error)) => Err(unwritable(error)),
        Err(TryLockError::WouldBlock) => {
            let message = message!(
                "another `banrye collection` is running; try again when it is done",
                "다른 `banrye collection`이 실행 중입니다. 끝난 뒤에 다시 해 보세요"
            );
            Err(Fault::new(Kind::System, message))
        }
    }
}

fn require_problems(folder: &Path, address: &Address) -> Result<()> {
    if !problems_in(folder).is_empty() {
        return Ok(());
    }
    let message = message!("it holds no numbered problems", "번호가 붙은 문제 폴더가 없습니다");
    Err(Fault::new(Kind::Problem, message).in_file(address).with_help(message!(
        "A collection has a folder for each problem, such as 1753/ or testcase/boj/1753/, or is laid \
         out as by BaekjoonHub, LeetHub or doocs/leetcode. One problem's folder needs no adding: name it with -p.",
        "문제 모음은 1753/이나 testcase/boj/1753/처럼 문제마다 폴더가 있거나, 백준허브·LeetHub·doocs/leetcode의 \
         구조여야 합니다. 문제 하나의 폴더는 추가할 필요 없이 -p로 지정하면 됩니다."
    )))
}
