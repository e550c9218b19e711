//! Of one number, and of many.

use banrye_base::text::{Message, as_subject, message};

use super::{Field, List, ODD, PLAIN, Quantity, Source, USUAL, code, some_of};
use crate::syntax::Code;
use crate::write::number;

impl List<'_> {
    pub(super) fn of_a_number(&mut self, field: &Field) {
        let (site, bounds, name) = (field.site, field.bounds(), field.name.replace("[i]", "[1]"));
        let (noun, decimals) = (Message::verbatim(code(field)), site.decimals());
        match self
            .fields
            .owner_of_length(site.slot)
            .filter(|_| matches!(site.spelling.code, Code::Length(_)))
        {
            Some((a, 0)) => {
                self.size(name, message!("the length of `{a}`", "`{a}`의 길이"), bounds);
            }
            Some((a, _)) => {
                self.size(name, message!("the length of `{a}[0]`", "`{a}[0]`의 길이"), bounds);
            }
            None => {
                let is_a_size = site.role.sizes;
                self.quantity(
                    PLAIN,
                    name,
                    Quantity { noun, decimals, bounds, is_a_size, is_a_yardstick: true },
                );
            }
        }
    }

    pub(super) fn of_numbers(&mut self, field: &Field) {
        let (name, a, decimals) = (field.name, code(field), field.site.decimals());
        let (length, bounds) = (self.length(field), field.bounds());
        self.of_a_sequence(field, &length, &message!("value", "값"));
        let [least, greatest] = [
            message!("the smallest value of {a}", "{a}의 최솟값"),
            message!("the largest value of {a}", "{a}의 최댓값"),
        ];
        let ends = [
            (format!("{name}[1]"), message!("the first value of {a}", "{a}의 첫 값")),
            (format!("{name}[{length}]"), message!("the last value of {a}", "{a}의 마지막 값")),
        ];
        let ends = &ends[..if field.is_a_list() { 2 } else { 0 }];
        for (fold, extreme) in [("min", least), ("max", greatest)] {
            let (en, ko) = (&extreme.en, as_subject(&extreme.ko));
            self.fact(
                USUAL,
                format!("count({name} == {fold}({name})) > 1"),
                message!("{en} occurs more than once", "{ko} 여러 번 나오"),
                message!("{en} does not occur twice", "{ko} 두 번 나오지 않"),
            );
            let what = if fold == "min" {
                message!("its smallest", "최솟값")
            } else {
                message!("its largest", "최댓값")
            };
            for (end, noun) in ends {
                self.is(USUAL, Source::Expression(format!("{end} == {fold}({name})")), noun, &what);
            }
            let is_a_size = field.site.role.sizes;
            let quantity = Quantity {
                noun: extreme,
                decimals,
                bounds: bounds.clone(),
                is_a_size,
                is_a_yardstick: false,
            };
            self.quantity(USUAL, format!("{fold}({name})"), quantity);
        }
        let sum = (format!("sum({name})"), message!("the sum of {a}", "{a}의 합"));
        let last_step = field.is_a_list().then(|| {
            (
                format!("{name}[{length}] - {name}[{length} - 1]"),
                message!(
                    "the last value of {a} minus the one before it",
                    "{a}의 마지막 값에서 그 앞의 값을 뺀 수"
                ),
            )
        });
        for (expression, noun) in ends.iter().cloned().chain([sum]).chain(last_step) {
            self.quantity(USUAL, expression, Quantity { noun, decimals, ..Quantity::default() });
        }
        let kinds = [
            (PLAIN, "< 0", message!("a negative number", "음수")),
            (USUAL, "> 0", message!("a positive number", "양수")),
            (USUAL, "% 2 == 1", message!("an odd number", "홀수")),
            (USUAL, "% 2 == 0", message!("an even number", "짝수")),
        ];
        for (cost, test, thing) in kinds {
            self.has(cost, format!("count({name} {test}) > 0"), field, thing);
        }
        let pair = message!("a pair of numbers that differ by 1", "1만큼 차이 나는 두 수");
        self.has(ODD, format!("common({name}, {name} + 1) > 0"), field, pair);
        let usual = Vec::from_iter([0, 1].into_iter().chain(bounds).map(|it| number(it, decimals)));
        for value in
            some_of(usual.iter()).chain(some_of(&field.values).filter(|it| !usual.contains(it)))
        {
            let (cost, count) = (
                if usual.contains(value) { PLAIN } else { ODD },
                format!("count({name} == {value})"),
            );
            self.has(
                cost,
                format!("{count} > 0"),
                field,
                Message { en: format!("a {value}"), ko: value.clone() },
            );
            if value == "0" || value == "1" {
                let noun = message!("the number of {value}s in {a}", "{a}에 있는 {value}의 개수");
                self.quantity(ODD, count, Quantity { noun, ..Quantity::default() });
            }
        }
    }
}
