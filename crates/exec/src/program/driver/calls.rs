//! The calls that an input stands for: one of a function, or a sequence of a class's methods.

use banrye_base::fault::{Fault, Kind};
use banrye_base::text::{Message, excerpt, message};
use banrye_base::value::{Content, Value};
use banrye_code::signature::{Callee, Function};

use super::Driver;

pub struct Call<'t> {
    /// Among the signature's functions.
    pub place: usize,
    pub arguments: Vec<Value<'t>>,
}

impl Driver {
    pub(super) fn calls<'t>(&self, input: &'t str) -> Result<Vec<Call<'t>>, Message> {
        let values = Value::parse_all(input)?;
        let Callee::Methods(methods) = &self.signature.callee else {
            let function = &self.signature.functions()[0];
            return match function.takes(values.len()) {
                true => Ok(vec![Call { place: 0, arguments: values }]),
                false => Err(other_count(function, values.len())),
            };
        };
        let no_calls = || {
            message!(
                "a class takes two lists of one length: the methods' names, and their arguments",
                "클래스의 입력은 길이가 같은 두 배열, 곧 메서드 이름들과 그 인자들이어야 합니다"
            )
        };
        let lists = values.iter().map(|it| it.items()).collect::<Option<Vec<_>>>();
        let [names, arguments] = lists.and_then(|it| it.try_into().ok()).ok_or_else(no_calls)?;
        if names.is_empty() || names.len() != arguments.len() {
            return Err(no_calls());
        }
        let call = |(at, (name, listed)): (usize, (&Value, Value<'t>))| {
            let (Content::Text(name), Some(arguments)) = (name.content(), listed.items()) else {
                return Err(no_calls());
            };
            // Some statements write no arguments so.
            let arguments = if listed.text() == "[null]" { Vec::new() } else { arguments };
            let is_named = |place: &usize| match at {
                0 => *place == 0,
                _ => *place > 0 && methods[*place].name == name,
            };
            let named = (0..methods.len()).filter(is_named);
            match named.min_by_key(|it| !methods[*it].takes(arguments.len())) {
                Some(place) if methods[place].takes(arguments.len()) => {
                    Ok(Call { place, arguments })
                }
                Some(place) => Err(other_count(&methods[place], arguments.len())),
                None => {
                    let name = excerpt(&name);
                    Err(message!(
                        "it has no public method `{name}` of supported types",
                        "지원하는 자료형으로 된 공개 `{name}` 메서드가 없습니다"
                    ))
                }
            }
        };
        names.iter().zip(arguments).enumerate().map(call).collect()
    }

    pub(super) fn misfit(&self, why: Message) -> Fault {
        let name = self.signature.name();
        let message = message!(
            "`{name}` cannot be called with this input: {why}",
            "이 입력으로는 `{name}` 호출이 불가능합니다. {why}",
            why
        );
        Fault::new(Kind::Input, message).in_file(self.file.display()).with_help(message!(
            "Keep the parameters of the site's template. An input holds one JSON value a line, one \
             for each parameter.",
            "매개변수는 사이트가 준 코드 그대로 두세요. 입력에는 매개변수마다 JSON 값을 한 줄에 하나씩 \
             적습니다."
        ))
    }
}

fn other_count(Function { name, parameters, .. }: &Function, given: usize) -> Message {
    let names = Vec::from_iter(parameters.iter().map(|it| &*it.name)).join(", ");
    let count = parameters.len();
    message!(
        "the number of parameters of {name}({names}) is {count}, and that of the arguments {given}",
        "{name}({names})의 매개변수는 {count}개인데 인자는 {given}개입니다"
    )
}
