//! What a built program's file tells: the line of an address, and the size of its globals.

use std::fs;
use std::path::Path;

use addr2line::Loader;
use object::{Object, ObjectSection, ObjectSymbol, SectionKind, SymbolKind};

/// As in `profiler.c`.
const FRAMES: usize = 64;

pub struct StaticData {
    pub bytes: u64,
    /// The name of the largest variable, as the linker has it.
    pub largest: String,
}

/// A sample counts for the innermost call that lies in `source`, inlined or not.
pub fn sampled_lines(program: &Path, source: &Path, samples: &[u8]) -> Vec<Option<u32>> {
    let Ok(loader) = Loader::new(program) else { return Vec::new() };
    let line_at = |address: u64| {
        let mut frames = loader.find_frames(address).ok()?;
        let locations = std::iter::from_fn(|| frames.next().ok()?).filter_map(|it| it.location);
        let mut own =
            locations.filter(|it| it.file.is_some_and(|it| Path::new(it).ends_with(source)));
        own.find_map(|location| location.line)
    };
    let line =
        |sample: &[[u8; 8]]| sample.iter().copied().map(u64::from_ne_bytes).find_map(line_at);
    samples.as_chunks().0.chunks_exact(FRAMES).map(line).collect()
}

pub fn static_data(program: &Path) -> Option<StaticData> {
    let bytes = fs::read(program).ok()?;
    let file = object::File::parse(bytes.as_slice()).ok()?;
    let is_data = |kind| matches!(kind, SectionKind::Data | SectionKind::UninitializedData);
    let variables = file.symbols().filter(|symbol| symbol.kind() == SymbolKind::Data);
    Some(StaticData {
        bytes: file.sections().filter(|it| is_data(it.kind())).map(|it| it.size()).sum(),
        largest: variables.max_by_key(ObjectSymbol::size)?.name().ok()?.to_owned(),
    })
}
