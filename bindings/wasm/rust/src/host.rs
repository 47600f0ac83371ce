//! What the modules import from the package's TypeScript.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../host.js")]
extern "C" {
    #[wasm_bindgen(js_name = errorOf)]
    pub fn error_of(failure: &JsValue) -> JsValue;

    #[wasm_bindgen(catch, js_name = bytesOf)]
    pub fn bytes_of(name: &str, source: &JsValue) -> Result<Uint8Array, JsValue>;

    #[wasm_bindgen(catch, js_name = jsonOf)]
    pub fn json_of(name: &str, value: &JsValue) -> Result<String, JsValue>;

    #[wasm_bindgen(js_name = randomBytes)]
    pub fn random_bytes() -> JsValue;

    #[wasm_bindgen(js_name = randomSeed)]
    pub fn random_seed() -> JsValue;

    #[wasm_bindgen(js_name = secretSeed)]
    pub fn secret_seed() -> JsValue;
}
