//! The page, as a user's hands and eyes have it.

use serde_json::{Value, json};

use super::{PAGE, RIGHT, Server};
use crate::browser::Browser;

impl Browser {
    /// As wide as half of a laptop's screen, and with the clipboard.
    pub(super) fn show(&mut self, server: &Server) {
        let screen = json!({"width": 680, "height": 760, "deviceScaleFactor": 1, "mobile": false});
        self.call("Emulation.setDeviceMetricsOverride", screen);
        self.call("Emulation.setFocusEmulationEnabled", json!({"enabled": true}));
        let permissions = ["clipboardReadWrite", "clipboardSanitizedWrite"];
        self.call("Browser.grantPermissions", json!({"permissions": permissions}));
        self.visit(&server.url);
        self.wait_for("main:not([inert]) #understood [data-part]");
    }

    /// Gives the value of the expression, once that is truthy.
    #[track_caller]
    fn wait_until(&mut self, expression: &str) -> Value {
        self.evaluate(&format!(
            "new Promise((resolve, reject) => {{ const end = Date.now() + 120000; (function look() {{
                const value = {expression};
                if (value) resolve(value);
                else if (Date.now() > end) reject(new Error({} + document.body.innerText));
                else setTimeout(look, 50);
            }})() }})",
            json!(expression)
        ))
    }

    #[track_caller]
    pub(super) fn wait_for(&mut self, selector: &str) {
        self.wait_until(&format!("document.querySelector({})?.checkVisibility()", json!(selector)));
    }

    /// Gives all that can be read there. An editor writes its spaces as no-break ones.
    #[track_caller]
    pub(super) fn read(&mut self, selector: &str, words: &str) -> String {
        let text = format!(
            "document.querySelector({})?.innerText.replaceAll('\\xa0', ' ')",
            json!(selector)
        );
        let text =
            self.wait_until(&format!("[{text}].find((it) => it?.includes({}))", json!(words)));
        text.as_str().unwrap().to_owned()
    }

    /// With the mouse, so that nothing may lie over it.
    #[track_caller]
    pub(super) fn click(&mut self, selector: &str) {
        self.wait_for(selector);
        let point = self.wait_until(&format!(
            "((it) => {{
                it.scrollIntoView({{block: 'center'}});
                const {{left, top, width, height}} = it.getBoundingClientRect();
                const [x, y] = [left + width / 2, top + height / 2];
                return it.contains(document.elementFromPoint(x, y)) && {{x, y}};
            }})(document.querySelector({}))",
            json!(selector)
        ));
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({"type": kind, "x": point["x"], "y": point["y"], "button": "left", "clickCount": 1});
            self.call("Input.dispatchMouseEvent", event);
        }
    }

    /// `code` is Windows's for it, which Chromium goes by everywhere.
    pub(super) fn hit(&mut self, key: &str, code: u8, is_with_control: bool) {
        for kind in ["rawKeyDown", "keyUp"] {
            let modifiers = 2 * u8::from(is_with_control);
            let event = json!({"type": kind, "key": key, "windowsVirtualKeyCode": code, "modifiers": modifiers});
            self.call("Input.dispatchKeyEvent", event);
        }
    }

    /// In place of what is there.
    pub(super) fn paste(&mut self, selector: &str, text: &str) {
        self.evaluate(&format!("navigator.clipboard.writeText({})", json!(text)));
        self.paste_the_clipboard(selector);
    }

    pub(super) fn paste_the_clipboard(&mut self, selector: &str) {
        self.click(selector);
        self.hit("a", b'A', true);
        self.hit("v", b'V', true);
    }

    pub(super) fn paste_the_example(&mut self, code: &str) {
        self.paste("#solution .editor", code);
        // A small full size is quick to try.
        self.paste("[name=page]", &PAGE.replace("100,000", "2,000"));
        self.paste(".reference .editor", RIGHT);
    }

    #[track_caller]
    pub(super) fn assert_is_calm_and_fits(&mut self) {
        let root = "document.documentElement";
        assert_eq!(self.evaluate(&format!("{root}.scrollWidth - {root}.clientWidth")), 0);
        assert_eq!(self.disturbances(), Vec::<&Value>::new());
    }
}
