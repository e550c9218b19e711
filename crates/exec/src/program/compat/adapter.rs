//! What a program's runtime is started with.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

use banrye_base::fault::Result;
use object::read::pe::{ImageNtHeaders, ImageOptionalHeader, PeFile64};

use crate::program::build::{Compiler, Entry, Staged};
use crate::program::family::{build_runtime, jvm, python};
use crate::program::language::Family;
use crate::program::source::Source;

const NODE: (&str, &str) = ("as_on_linux.cjs", include_str!("as_on_linux.cjs"));
const PYTHON: (&str, &str) = ("as_on_linux.py", include_str!("as_on_linux.py"));
/// Above what the table, or an experiment, tells Node.js that it has.
const NODE_STACK: u64 = 2048 << 20;

#[derive(Default)]
pub struct Adapter {
    /// In place of the language's own.
    pub runtime: Option<PathBuf>,
    /// For the runtime, before the program or its wrapper.
    pub words: Vec<OsString>,
    _entries: Vec<Entry>,
}

impl Adapter {
    pub fn build(compiler: &Compiler, source: &Source, staged: &Staged) -> Result<Self> {
        let (files, flag) = match compiler.toolchain.language.family {
            Family::Node if cfg!(windows) => (&[NODE][..], Some("--require".into())),
            Family::Python if cfg!(windows) && may_go_deep(source, staged) => {
                (&[PYTHON, python::HOSTING][..], None)
            }
            Family::Jvm if staged.driver.is_some() => {
                let (option, entry) = jvm::driver(compiler)?;
                return Ok(Self { runtime: None, words: vec![option], _entries: vec![entry] });
            }
            _ => return Ok(Self::default()),
        };
        let Some(entry) = build_runtime(compiler, files, &[])? else { return Ok(Self::default()) };
        let roomy = if files == [NODE] { with_a_large_stack(compiler)? } else { None };
        let (runtime, copy) = roomy.unzip();
        Ok(Self {
            runtime,
            words: flag.into_iter().chain([entry.folder.join(files[0].0).into()]).collect(),
            _entries: copy.into_iter().chain([entry]).collect(),
        })
    }
}

/// Windows commits all of a Python thread's stack, so only those that may need one get it. A copy
/// for an experiment may be handed its code later.
fn may_go_deep(source: &Source, staged: &Staged) -> bool {
    let signs = ["recursionlimit", "stack_size", "resource"];
    let shows =
        |bytes: &[u8]| signs.iter().any(|it| memchr::memmem::find(bytes, it.as_bytes()).is_some());
    let is_leetcodes = source.function.as_ref().is_some_and(|it| it.is_leetcodes());
    source.is_a_copy() || is_leetcodes || staged.own_files().any(|(_, bytes)| shows(bytes))
}

/// A copy of `node.exe` whose header asks for a larger stack. Nothing else can give it one, and it
/// crashes without a word where it takes its stack for larger than it is.
fn with_a_large_stack(compiler: &Compiler) -> Result<Option<(PathBuf, Entry)>> {
    const NAME: &str = "node.exe";
    /// Of `SizeOfStackReserve`, from the signature on.
    const OFFSET: usize = 96;
    let original = compiler.toolchain.locate(compiler.toolchain.language.run[0].as_ref())?;
    let key = compiler.toolchain.key.clone().and(NODE_STACK.to_le_bytes());
    let copy = compiler.cache.get_or_make(key, |folder| {
        let mut bytes = fs::read(&original)?;
        let Ok(file) = PeFile64::parse(bytes.as_slice()) else { return Ok(Err(())) };
        if file.nt_headers().optional_header().size_of_stack_reserve() >= NODE_STACK {
            return Ok(Err(()));
        }
        let at = file.dos_header().nt_headers_offset() as usize + OFFSET;
        bytes[at..at + 8].copy_from_slice(&NODE_STACK.to_le_bytes());
        fs::write(folder.join(NAME), bytes)?;
        Ok(Ok(Vec::new()))
    })?;
    Ok(copy.ok().map(|entry| (entry.folder.join(NAME), entry)))
}
