//! Of two fields together.

use banrye_base::text::{Message, as_subject, message, with_and};

use super::{Field, List, ODD, PLAIN, Quantity, Source, USUAL, code};
use crate::syntax::{Code, SiteKind};

impl List<'_> {
    pub(super) fn of_a_pair(&mut self, first: &Field, second: &Field) {
        let is_a_length = |it: &Field| matches!(it.site.spelling.code, Code::Length(_));
        if first.is_text() != second.is_text() || is_a_length(first) || is_a_length(second) {
            return;
        }
        let (x, y, a, b) = (first.name, second.name, code(first), code(second));
        let (both, decimals) =
            (format!("{} {b}", with_and(&a)), first.site.decimals().max(second.site.decimals()));
        match (first.is_many(), second.is_many(), first.is_text()) {
            (false, false, false) if !first.site.role.sizes && !second.site.role.sizes => {
                for (expression, noun) in [
                    (
                        format!("{x} + {y}"),
                        Message::verbatim(format!("`{} + {}`", first.label, second.label)),
                    ),
                    (
                        format!("abs({x} - {y})"),
                        message!("the difference of {a} and {b}", "{both}의 차"),
                    ),
                ] {
                    self.quantity(
                        ODD,
                        expression,
                        Quantity { noun, decimals, ..Quantity::default() },
                    );
                }
                let noun =
                    message!("the greatest common divisor of {a} and {b}", "{both}의 최대공약수");
                self.is(
                    ODD,
                    Source::Expression(format!("gcd({x}, {y}) == 1")),
                    &noun,
                    &Message::verbatim(1),
                );
            }
            (false, false, false) => {}
            (true, false, _) => self.has(
                USUAL,
                format!("count({x} == {y}) > 0"),
                first,
                message!("a value equal to {b}", "{b} 값"),
            ),
            (false, true, _) => self.has(
                USUAL,
                format!("count({y} == {x}) > 0"),
                second,
                message!("a value equal to {a}", "{a} 값"),
            ),
            (is_many, ..) => {
                let item =
                    if is_many { message!("value", "값") } else { message!("letter", "글자") };
                let (en, ko) = (&item.en, as_subject(&item.ko));
                self.fact(
                    USUAL,
                    format!("common({x}, {y}) > 0"),
                    message!("{a} and {b} share a {en}", "{both}에 함께 나오는 {ko} 있"),
                    message!("{a} and {b} share no {en}", "{both}에 함께 나오는 {ko} 없"),
                );
                match is_many {
                    true if first.repeats == second.repeats => self.of_a_row(first, second),
                    true => {}
                    false => {
                        self.is(
                            PLAIN,
                            Source::Expression(format!("{x} == {y}")),
                            &Message::verbatim(&a),
                            &message!("the same as {b}", "{b} 그대로"),
                        );
                        self.has(
                            USUAL,
                            format!("count({x}, {y}) > 0"),
                            first,
                            Message::verbatim(&b),
                        );
                        self.has(
                            USUAL,
                            format!("count({y}, {x}) > 0"),
                            second,
                            Message::verbatim(&a),
                        );
                    }
                }
            }
        }
    }

    /// Two cells of the same rows.
    fn of_a_row(&mut self, first: &Field, second: &Field) {
        let (x, y, a, b) = (first.name, second.name, &first.label, &second.label);
        let rows = format!("count({x} == {x})");
        for sign in ["==", "<", ">"] {
            self.fact(
                if sign == "==" { PLAIN } else { USUAL },
                format!("count({x} {sign} {y}) > 0"),
                message!("some row has `{a} {sign} {b}`", "`{a} {sign} {b}`인 줄이 있"),
                message!("no row has `{a} {sign} {b}`", "`{a} {sign} {b}`인 줄이 없"),
            );
        }
        self.fact(
            USUAL,
            format!("different({x}, {y}) < {rows}"),
            message!(
                "the same pair `{a}, {b}` comes twice",
                "같은 `{a}, {b}` 쌍이 두 번 이상 나오"
            ),
            message!("no pair `{a}, {b}` comes twice", "`{a}, {b}` 쌍이 모두 다르"),
        );
        let Some(vertices) = self.vertices(first, second) else { return };
        let (graph, components) =
            (message!("the graph", "그래프"), format!("components({vertices}, {x}, {y})"));
        self.fact(
            PLAIN,
            format!("{components} == 1"),
            message!("{graph} is connected", "{graph}가 하나로 연결되어 있", graph),
            message!("{graph} is not connected", "{graph}가 여러 덩어리로 나뉘어 있", graph),
        );
        self.fact(
            USUAL,
            format!("{components} + {rows} > {vertices}"),
            message!(
                "{graph} has a cycle, if directions are ignored",
                "방향을 무시한 {graph}에 사이클이 있",
                graph
            ),
            message!(
                "{graph} has no cycle, even if directions are ignored",
                "방향을 무시해도 {graph}에 사이클이 없",
                graph
            ),
        );
    }

    /// How many there are, if these are the two ends of edges.
    fn vertices(&self, first: &Field, second: &Field) -> Option<String> {
        let syntax = self.fields.syntax;
        match syntax[*first.repeats.last()?].graph() {
            Some(graph) => self.fields.spelled(&graph.vertices).filter(|_| second.site.role.vertex),
            None => {
                let [one, other] = [first, second].map(|it| match &it.site.kind {
                    SiteKind::Number { bounds, .. } => {
                        Some((&bounds.low, bounds.high.as_ref()?.variables()))
                    }
                    _ => None,
                });
                let (_, limits) = one.filter(|it| Some(it) == other.as_ref())?;
                let [count] = limits[..] else { return None };
                Some(syntax[count].name.clone()).filter(|_| !first.repeats.is_empty())
            }
        }
    }
}
