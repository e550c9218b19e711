//! Text to [`Syntax`], by recursive descent. Names and types are checked on the way.

mod carried;
mod cursor;
mod element;
mod expression;
mod field;
mod function;
mod gauge;
mod list;
mod maze;
mod names;
mod pattern;
mod ratchet;
mod real;
mod roles;
mod slips;
mod statement;
mod statistic;
mod values;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::message;
use cursor::Cursor;
pub use gauge::Gauges;
use names::Scope;
pub use real::MAX_DECIMALS;
use values::{Header, Place};

use super::syntax::{Id, Role, Series, Site, SiteKind, Span, Spelling, Syntax, Total};

const MAX_BYTES: usize = 64 * 1024;
const MAX_NESTING: usize = 32;

/// The syntax, and warnings of what is legal but probably not meant.
pub fn parse(source: &str) -> Result<(Syntax, Vec<Fault>)> {
    with_gauges(source, Gauges::default())
}

pub fn with_gauges(source: &str, wanted: Gauges) -> Result<(Syntax, Vec<Fault>)> {
    if source.len() > MAX_BYTES {
        let message = message!(
            "the input description is longer than 64 KiB",
            "입력 형식 설명이 64 KiB를 넘습니다"
        );
        return Err(Fault::new(Kind::Problem, message).with_help(message!(
            "give a description such as `n: 1..100`, not an input",
            "입력 자체가 아니라 `n: 1..100` 같은 설명을 주세요"
        )));
    }
    let mut parser = Parser { wanted, ..Parser::new(source) };
    parser.header()?;
    let is_text = parser.place == Place::Text;
    let root = parser.body().map_err(|fault| match slips::respelled(source, &fault) {
        Some(better) => better,
        None if is_text => values::with_header_advised(source, fault),
        None => fault,
    })?;
    let arguments = parser.arguments()?;
    let Parser { sites, totals, mut series, ambiguous, warnings, .. } = parser;
    for series in &mut series {
        if let SiteKind::Number { bounds, .. } = &sites[series.site].kind {
            series.limit_by(bounds);
        }
    }
    let source = source.to_owned();
    let carried = (0..sites.len()).filter(|id| sites[*id].is_carried()).collect();
    let mut syntax = Syntax { source, sites, root, totals, series, carried, ambiguous, arguments };
    values::assign_probes(&mut syntax)?;
    roles::assign(&mut syntax);
    ratchet::mark(&mut syntax);
    Ok((syntax, warnings))
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    sites: Vec<Site>,
    /// For each site, the serial numbers of the blocks around it, outermost first.
    homes: Vec<Vec<usize>>,
    totals: Vec<Total>,
    series: Vec<Series>,
    scopes: Vec<Scope<'a>>,
    /// By serial number: whether the block has rounds.
    has_rounds: Vec<bool>,
    /// The number whose bounds are being parsed. They may use its earlier values.
    unfinished: Option<(&'a str, Id)>,
    /// Inside a `sum`, `min`, `max` or `count`: its names that stand for many values.
    gathered: Option<Vec<function::Gathered>>,
    /// Whether that is sure to be a total, which decides what `len` of a list of strings means.
    in_total: bool,
    place: Place,
    header: Header<'a>,
    in_string: bool,
    /// Open parentheses and operators in the current expression.
    nesting: usize,
    operators: usize,
    ambiguous: bool,
    /// Of the values that were parsed again for a further name.
    copied_bytes: usize,
    warnings: Vec<Fault>,
    /// A value that several names share is parsed once for each, and warned of once.
    warned_up_to: usize,
    wanted: Gauges<'a>,
}

impl<'a> Parser<'a> {
    fn new(source: &'a str) -> Self {
        Self {
            cursor: Cursor { source, at: 0 },
            sites: Vec::new(),
            homes: Vec::new(),
            totals: Vec::new(),
            series: Vec::new(),
            scopes: vec![Scope::default()],
            has_rounds: vec![false],
            unfinished: None,
            gathered: None,
            in_total: false,
            place: Place::Text,
            header: Header::default(),
            in_string: false,
            nesting: 0,
            operators: 0,
            ambiguous: false,
            copied_bytes: 0,
            warnings: Vec::new(),
            warned_up_to: 0,
            wanted: Gauges::default(),
        }
    }

    fn add_site(&mut self, kind: SiteKind, span: Span) -> Id {
        let id = self.sites.len();
        self.sites.push(Site {
            kind,
            name: String::new(),
            span,
            slot: id,
            role: Role::default(),
            measures: Vec::new(),
            feeds: Vec::new(),
            membership: None,
            spelling: Spelling::default(),
        });
        self.homes.push(self.scopes.iter().map(|scope| scope.serial).collect());
        id
    }

    fn check_nesting(&self, depth: usize) -> Result<()> {
        if depth <= MAX_NESTING {
            return Ok(());
        }
        let message = crate::wording::too_deep(MAX_NESTING);
        let last = self.cursor.at.saturating_sub(1);
        let help = message!("write it with fewer levels", "중첩을 줄여서 적으세요");
        Err(self.cursor.fault_from(last, message).with_help(help))
    }
}
