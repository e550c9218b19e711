//! A clean copy of a program for the compiler: UTF-8, LF, under a name that any tool accepts.

use std::collections::BTreeSet;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::file;
use banrye_base::text::{self, message};
use regex_lite::Regex;

use crate::process::{self, MIB};
use crate::program::driver::{self, Driver};
use crate::program::family::{jvm, node, python};
use crate::program::language::{Family, Language};
use crate::program::neighbours::neighbours;
use crate::program::source::{Source, with_constants};

const LARGEST_PROGRAM: u64 = 64 * MIB;

#[derive(Clone, Default)]
pub struct Staged {
    /// Every file, by its path in the build folder.
    pub files: Vec<(PathBuf, Vec<u8>)>,
    /// The files for the compiler. The first is where the program starts.
    pub sources: Vec<PathBuf>,
    pub main_class: String,
    /// The text of the user's first source.
    pub text: String,
    /// That is the first file, under a name of ours.
    pub is_renamed: bool,
    pub driver: Option<Driver>,
    /// A driver's script, which starts in place of the first source.
    pub start: Option<PathBuf>,
}

impl Staged {
    pub fn of(source: &Source, language: &Language) -> Result<Self> {
        if source.path.is_dir() {
            return Self::of_folder(source, language);
        }
        let text = source
            .text
            .clone()
            .map_or_else(|| file::read_text(&source.path, Kind::Usage), |it| Ok(it.0))?;
        let extension = source.path.extension().unwrap_or_default().to_string_lossy();
        let extension = if node::is_module(&*extension) && !source.is_es_module() {
            "".into()
        } else {
            extension
        };
        let mut staged =
            Self::of_text(with_constants(text, &source.constants), language, &extension);
        for path in if source.has_neighbours { neighbours(source) } else { BTreeSet::new() } {
            let name =
                path.strip_prefix(source.path.with_file_name("")).unwrap_or(&path).to_owned();
            if !staged.sources.contains(&name) {
                staged.files.push((name, file::read_text(&path, Kind::Usage)?.into_bytes()));
            }
        }
        Ok(staged)
    }

    /// `extension` is used if the language has none.
    pub fn of_text(text: String, language: &Language, extension: &str) -> Self {
        let text =
            if language.family == Family::Python { python::declared_utf8(text) } else { text };
        let usual = language.taken_extensions.first().filter(|_| !node::is_module(extension));
        let extension = usual.map_or(extension, String::as_str);
        let outline = jvm::outline(language, &text, Path::new("Main").with_extension(extension));
        let stem = outline.public_class.filter(|_| extension == "java");
        let name = PathBuf::from(format!("{}.{extension}", stem.as_deref().unwrap_or("Main")));
        Self {
            files: vec![(name.clone(), text.clone().into_bytes())],
            sources: vec![name],
            main_class: outline.main_class.unwrap_or_default(),
            text,
            is_renamed: true,
            ..Self::default()
        }
    }

    /// Sources of banrye's own.
    pub fn of_files(files: &[(&str, &str)]) -> Self {
        Self {
            files: files.iter().map(|&(name, text)| (name.into(), text.into())).collect(),
            sources: files.iter().map(|&(name, _)| name.into()).collect(),
            ..Self::default()
        }
    }

    pub fn add(&mut self, name: &str, text: &str) {
        self.files.push((name.into(), text.into()));
    }

    pub fn add_source(&mut self, name: &str, text: &str) {
        self.add(name, text);
        self.sources.push(name.into());
    }

    pub fn add_start(&mut self, name: &str, text: &str) {
        self.add(name, text);
        self.start = Some(name.into());
    }

    /// All but a driver's.
    pub fn own_files(&self) -> impl Iterator<Item = &(PathBuf, Vec<u8>)> {
        let is_ours = |name: &Path| name.to_string_lossy().starts_with(driver::PREFIX);
        self.files.iter().filter(move |(name, _)| self.driver.is_none() || !is_ours(name))
    }

    /// The user's first source.
    pub fn own_source(&self) -> Option<&PathBuf> {
        if self.is_renamed {
            self.files.first().map(|(name, _)| name)
        } else {
            self.sources.first()
        }
    }

    /// What a compiler reads first: `text`, or a driver that includes it.
    pub fn first_text(&self) -> &str {
        let mut added = self.files.iter().skip(1).filter(|_| self.driver.is_some());
        let driver = added.find(|(name, _)| Some(name) == self.sources.first());
        driver.and_then(|(_, bytes)| str::from_utf8(bytes).ok()).unwrap_or(&self.text)
    }

    fn of_folder(source: &Source, language: &Language) -> Result<Self> {
        let mut staged = Self::default();
        let mut candidates = Vec::new();
        let mut room = LARGEST_PROGRAM;
        for path in source.files_within() {
            let mut bytes = file::read_bytes(&path, Kind::Usage)?;
            room = room.checked_sub(bytes.len() as u64 + 4096).ok_or_else(|| {
                let message = message!(
                    "this folder holds too much to be one program",
                    "프로그램 하나라기에는 폴더가 너무 큽니다"
                );
                Fault::new(Kind::Usage, message).in_file(source.path.display())
            })?;
            let name = path.strip_prefix(&source.path).unwrap_or(&path).to_owned();
            if name
                .extension()
                .is_some_and(|it| language.taken_extensions.iter().any(|own| it == own.as_str()))
            {
                let text = with_constants(text::decode_lines(&bytes), &source.constants);
                bytes = text.clone().into_bytes();
                candidates.push((
                    jvm::outline(language, &text, name.clone()).main_class,
                    name.clone(),
                    text,
                ));
            } else if let Ok(text) = str::from_utf8(&bytes) {
                bytes = with_constants(text.to_owned(), &source.constants).into_bytes();
            }
            staged.files.push((name, bytes));
        }
        candidates.sort_by_key(|(main_class, name, _)| {
            let stem = name.file_stem().unwrap_or_default().to_ascii_lowercase();
            (main_class.is_none(), stem != "__main__", stem != "main")
        });
        staged.sources = candidates.iter().map(|(_, name, _)| name.clone()).collect();
        if let Some((main_class, _, text)) = candidates.into_iter().next() {
            (staged.main_class, staged.text) = (main_class.unwrap_or_default(), text);
        }
        Ok(staged)
    }

    pub fn write_into(&self, folder: &Path) -> Result<()> {
        for (name, content) in &self.files {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))
                .and_then(|()| fs::write(&path, content))
                .and_then(|()| match content.starts_with(b"#!") || name.extension().is_none() {
                    true => process::make_executable(&path),
                    false => Ok(()),
                })
                .map_err(|error| Fault::unwritable(&path, &error))?;
        }
        Ok(())
    }

    /// `words` of a compiler or runtime, with our copy's name replaced by the user's own.
    pub fn with_own_name(&self, words: &str, folder: &Path, own_name: &str) -> String {
        let words = words.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "");
        let words = if self.driver.is_some() { driver::left_out_of(&words) } else { words };
        let Some(staged_name) = self.own_source().filter(|_| self.is_renamed) else {
            return words;
        };
        let staged_name = regex_lite::escape(&staged_name.to_string_lossy());
        match Regex::new(&format!(r"(\.[/\\])?{staged_name}\b")) {
            Ok(name) => name.replace_all(&words, regex_lite::NoExpand(own_name)).into_owned(),
            Err(_) => words,
        }
    }
}
