//! A changed copy of a source: a prelude, splices and an epilogue. It needs no grammar.

use std::ops::{Range, RangeInclusive};

use super::lexer::{Lexeme, lex, occurrences};

#[derive(Clone)]
pub struct Rewrite<'s> {
    source: &'s str,
    prelude: String,
    splices: Vec<(Range<usize>, String)>,
    epilogue: String,
}

/// From the lines of a copy to where they came from. The first line is 1.
pub struct LineMap {
    source_lines: Vec<Option<u32>>,
    splices: Vec<Option<RangeInclusive<u32>>>,
}

/// Of the copy, between its prelude and its epilogue.
struct Stretch<'r> {
    text: &'r str,
    /// In the source.
    offset: usize,
    /// None for the source's own text.
    splice: Option<usize>,
}

impl<'s> Rewrite<'s> {
    pub fn new(source: &'s str) -> Self {
        Self { source, prelude: String::new(), splices: Vec::new(), epilogue: String::new() }
    }

    /// Whole lines before the source, and after any earlier prelude.
    pub fn with_prelude(mut self, text: &str) -> Self {
        self.prelude.extend([text, if text.ends_with('\n') { "" } else { "\n" }]);
        self
    }

    /// On a new line after the source, and after any earlier epilogue.
    pub fn with_epilogue(mut self, text: &str) -> Self {
        self.epilogue.extend(["\n", text]);
        self
    }

    /// New text for a range of the source. Of two that overlap, the later in the source is left out.
    /// Insertions at one place keep their order. Gives its number, for [`LineMap::lines_of`].
    pub fn splice(&mut self, range: Range<usize>, text: impl Into<String>) -> usize {
        self.splices.push((range, text.into()));
        self.splices.len() - 1
    }

    pub fn insert(&mut self, at: usize, text: impl Into<String>) -> usize {
        self.splice(at..at, text)
    }

    /// With `text` for each of the phrase's [`occurrences`].
    pub fn replacing(mut self, phrase: &str, text: &str) -> Self {
        let found = occurrences(self.source, phrase);
        self.splices.extend(found.into_iter().map(|range| (range, text.to_owned())));
        self
    }

    /// With what `change` gives for a token in its place.
    pub fn replacing_tokens(
        mut self,
        mut change: impl FnMut(Lexeme<'s>) -> Option<String>,
    ) -> Self {
        self.splices.extend(lex(self.source).filter_map(|it| Some((it.range(), change(it)?))));
        self
    }

    pub fn text(&self) -> String {
        [&*self.prelude, &self.text_of(0..self.source.len()), &self.epilogue].concat()
    }

    /// What becomes of a part of the source that holds all the splices.
    pub fn text_of(&self, part: Range<usize>) -> String {
        self.stretches(part).iter().map(|it| it.text).collect()
    }

    pub fn line_map(&self) -> LineMap {
        let newlines = |text: &str| text.matches('\n').count() as u32;
        let mut source_lines = vec![None; newlines(&self.prelude) as usize];
        let mut splices = vec![None; self.splices.len()];
        let (mut line, mut source_line, mut counted) = (1 + newlines(&self.prelude), 1, 0);
        for Stretch { text, offset, splice } in self.stretches(0..self.source.len()) {
            source_line += newlines(&self.source[counted..offset]);
            counted = offset;
            for (below, _) in (0..).zip(text.split_inclusive('\n')) {
                let own = source_line + if splice.is_none() { below } else { 0 };
                if source_lines.len() < (line + below) as usize {
                    source_lines.push(Some(own));
                }
            }
            if let Some(splice) = splice {
                splices[splice] = Some(line..=line + newlines(text));
            }
            line += newlines(text);
        }
        LineMap { source_lines, splices }
    }

    fn stretches(&self, part: Range<usize>) -> Vec<Stretch<'_>> {
        let mut splices = Vec::from_iter(self.splices.iter().enumerate());
        splices.sort_by_key(|(_, (range, _))| (range.start, range.end));
        let (mut stretches, mut done) = (Vec::new(), part.start);
        for (number, (range, text)) in splices {
            let Some(kept) = self.source.get(done..range.start) else { continue };
            stretches.push(Stretch { text: kept, offset: done, splice: None });
            stretches.push(Stretch { text, offset: range.start, splice: Some(number) });
            done = range.end;
        }
        let rest = self.source.get(done..part.end);
        stretches.extend(rest.map(|text| Stretch { text, offset: done, splice: None }));
        stretches
    }
}

impl LineMap {
    /// The one on which this line of the copy starts. All the lines of a splice are where it was
    /// made. None in the prelude and the epilogue.
    pub fn source_line(&self, line: u32) -> Option<u32> {
        *self.source_lines.get(line.checked_sub(1)? as usize)?
    }

    /// The lines of the copy on which a splice starts and ends. None if it was left out.
    pub fn lines_of(&self, splice: usize) -> Option<RangeInclusive<u32>> {
        self.splices.get(splice)?.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::Rewrite;

    /// Each line of the copy, after its line in the source or a dash.
    fn mapped(rewrite: &Rewrite) -> String {
        let map = rewrite.line_map();
        let own = |line| map.source_line(line).map_or("-".into(), |it| it.to_string());
        let text = rewrite.text();
        Vec::from_iter(text.lines().zip(1..).map(|(text, line)| own(line) + text)).join(" ")
    }

    #[test]
    fn a_prelude_and_an_epilogue_have_lines_of_their_own() {
        let around = |source| {
            let first = Rewrite::new(source).with_prelude("p").with_epilogue("e");
            mapped(&first.with_prelude("q\nr\n").with_epilogue("f"))
        };
        assert_eq!(around("a\nb"), "-p -q -r 1a 2b -e -f");
        assert_eq!(around("a\n\nb\n"), "-p -q -r 1a 2 3b - -e -f");
        assert_eq!(around(""), "-p -q -r - -e -f");
        let map = Rewrite::new("a").line_map();
        assert_eq!([0, 1, 2].map(|line| map.source_line(line)), [None, Some(1), None]);
    }

    #[test]
    fn lines_are_followed_through_splices_that_add_join_and_remove_them() {
        let mut rewrite = Rewrite::new("ab\nc\nd\ne\nf\ng").with_prelude("p");
        let joined = rewrite.splice(8..9, "+");
        let added = rewrite.insert(1, "x\ny\nz");
        rewrite.splice(3..5, "");
        assert_eq!(mapped(&rewrite), "-p 1ax 1y 1zb 3d 4e+f 6g");
        let map = rewrite.line_map();
        assert_eq!([added, joined].map(|it| map.lines_of(it)), [Some(2..=4), Some(6..=6)]);
    }

    #[test]
    fn insertions_keep_their_order_and_an_overlap_is_left_out() {
        let mut rewrite = Rewrite::new("abcdef");
        let inner = rewrite.splice(2..4, "!");
        rewrite.splice(1..3, "X");
        rewrite.insert(1, "(");
        rewrite.insert(1, "[");
        assert_eq!([rewrite.text(), rewrite.text_of(1..4)], ["a([Xdef", "([Xd"]);
        assert_eq!(rewrite.line_map().lines_of(inner), None);
    }

    #[test]
    fn a_language_without_a_grammar_is_rewritten_by_its_tokens() {
        let rust = "fn f(_: &'static str) { W :: new(\"W::new(\"); } // W::new(";
        assert_eq!(
            Rewrite::new(rust).replacing("W::new(", "W::of(0, ").text(),
            "fn f(_: &'static str) { W::of(0, \"W::new(\"); } // W::new("
        );
    }
}
