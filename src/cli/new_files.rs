//! The files of a new folder. All are gathered first, so that a mistake in the call makes none.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::file;
use banrye_base::text::{Locale, command_line, message};
use banrye_engine::problem::{Materials, Overrides, Problem, template};
use banrye_exec::process;
use banrye_exec::program::{Languages, Source, local_headers};
use banrye_format::learn::Example;

/// In a folder of its own it keeps its name, which Java needs, and leaves that name free for the
/// user's solution.
const REFERENCE_FOLDER: &str = "reference";

#[derive(Default)]
pub struct Files(BTreeMap<PathBuf, NewFile>);

struct NewFile {
    bytes: Vec<u8>,
    is_executable: bool,
}

/// What a problem folder is made of.
pub struct Ingredients<'p> {
    /// The problem that it adds to.
    pub base: Option<&'p str>,
    /// By their paths in the folder.
    pub references: &'p [PathBuf],
    pub description: Option<&'p str>,
    pub materials: &'p Materials,
}

pub fn require_a_free_place(folder: &Path) -> Result<()> {
    let is_free = fs::read_dir(folder)
        .map_or(folder.symlink_metadata().is_err(), |mut it| it.next().is_none());
    if !is_free {
        let message =
            message!("it already exists, and is no empty folder", "이미 있고, 빈 폴더가 아닙니다");
        let fault = Fault::new(Kind::Usage, message).in_file(folder.display());
        return Err(fault.with_help(message!("Choose another name.", "다른 이름을 골라 주세요.")));
    }
    Ok(())
}

impl Files {
    pub fn add(&mut self, name: impl Into<PathBuf>, text: String) {
        self.0.insert(name.into(), NewFile { bytes: text.into_bytes(), is_executable: false });
    }

    /// The manifest has what the page and the `overrides` say of how it is judged.
    pub fn add_problem(
        &mut self,
        parts: Ingredients,
        overrides: &Overrides,
        locale: Locale,
    ) -> Result<()> {
        let Ingredients { base, references, description, materials: Materials { page, samples } } =
            parts;
        let mut stated = Problem::default();
        page.iter().for_each(|page| stated.take_page(page.clone(), true));
        overrides.apply(&mut stated)?;
        self.add(
            "problem.toml",
            template::manifest(base, references, description.is_some(), &stated, locale),
        );
        description.iter().for_each(|it| self.add(template::DESCRIPTION, (*it).to_owned()));
        let examples = samples.iter().chain(page.iter().flat_map(|it| &it.examples));
        for (Example { input, answer }, number) in examples.zip(1..) {
            self.add(format!("test/sample-{number}.in"), input.clone());
            answer.iter().for_each(|it| self.add(format!("test/sample-{number}.out"), it.clone()));
        }
        Ok(())
    }

    /// Gives their paths in the new folder.
    pub fn add_references(&mut self, paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
        paths.iter().zip(1..).map(|(path, number)| self.add_reference(path, number)).collect()
    }

    /// Adds a program and the headers that it includes, and gives its path in the new folder. Each
    /// `number` has a folder of its own, since two programs may have one name.
    fn add_reference(&mut self, path: &Path, number: usize) -> Result<PathBuf> {
        let folder = if number == 1 {
            REFERENCE_FOLDER.into()
        } else {
            format!("{REFERENCE_FOLDER}-{number}")
        };
        let source = Source::new(path);
        source.language(&Languages::load()?)?;
        let real = |path: &Path| {
            dunce::canonicalize(path).map_err(|error| Fault::unreadable(Kind::Usage, path, &error))
        };
        let source = match path.is_dir() {
            true => Source::new(real(path)?),
            false => Source::new(real(source.folder())?.join(path.file_name().unwrap_or_default())),
        };
        let mut parts: Vec<PathBuf> = local_headers(&source).into_keys().collect();
        parts.extend(source.files_within().chain(path.is_file().then(|| source.path.clone())));
        // The copies lie to each other as the originals do, so that `#include "../x.h"` works.
        let holds_all = |folder: &&Path| parts.iter().all(|part| part.starts_with(folder));
        let root = source.folder().ancestors().find(holds_all).unwrap_or(source.folder());
        let copy_of = |part: &Path| {
            Path::new(&folder)
                .join(&*part.strip_prefix(root).unwrap_or(Path::new("")).to_string_lossy())
        };
        for part in &parts {
            let bytes = file::read_bytes(part, Kind::Usage)?;
            self.0.insert(
                copy_of(part),
                NewFile { bytes, is_executable: process::is_executable(part) },
            );
        }
        Ok(copy_of(&source.path))
    }

    pub fn write(self, folder: &Path) -> Result<()> {
        for (name, NewFile { bytes, is_executable }) in self.0 {
            let path = folder.join(name);
            fs::create_dir_all(path.with_file_name(""))
                .and_then(|()| File::create_new(&path)?.write_all(&bytes))
                .and_then(|()| if is_executable { process::make_executable(&path) } else { Ok(()) })
                .map_err(|error| Fault::unwritable(&path, &error))?;
        }
        Ok(())
    }
}

/// A path as the reader would have to type it, so that it is taken for no number and no flag.
pub fn quoted(path: &Path) -> String {
    let mut path = path.display().to_string();
    if path.starts_with('-') || path.bytes().all(|byte| byte.is_ascii_digit()) {
        path.insert_str(0, "./");
    }
    command_line(&[path])
}
