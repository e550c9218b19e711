//! What a built program's file tells: the line of an address, and the size of its globals.

use std::fs;
use std::path::Path;

use addr2line::Loader;
use object::{Object, ObjectSection, ObjectSymbol, SectionKind, Symbol, SymbolKind};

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
    let mut variables = Vec::from_iter(file.symbols().filter(|it| it.kind() == SymbolKind::Data));
    variables.sort_by_key(ObjectSymbol::address);
    // Only ELF gives sizes. Elsewhere a variable reaches to the next, or to its section's end.
    let size = |variable: &Symbol| {
        let (start, section) = (variable.address(), variable.section_index()?);
        let section = file.section_by_index(section).ok().filter(|it| is_data(it.kind()))?;
        let next = variables.get(variables.partition_point(|it| it.address() <= start));
        let end = next.map_or(u64::MAX, Symbol::address).min(section.address() + section.size());
        Some(variable.size()).filter(|it| *it > 0).or(end.checked_sub(start))
    };
    Some(StaticData {
        bytes: file.sections().filter(|it| is_data(it.kind())).map(|it| it.size()).sum(),
        largest: variables.iter().max_by_key(|it| size(it))?.name().ok()?.to_owned(),
    })
}
