//! Turns JSON Schemas into TypeScript declarations, with a module for each part of the npm package.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde_json::Value;

/// The longest list of a fixed length that becomes a tuple.
const LONGEST_TUPLE: u64 = 4;
/// The longest union that stands on one line.
const LONGEST_LINE: usize = 70;

struct Declaration {
    module: &'static str,
    name: String,
    /// The name in Rust, which is `name` unless an input needed another.
    rust_name: String,
    comment: String,
    /// It refers to other declarations as `@module.Name`.
    body: String,
}

/// A type is declared in the first module that needs it, so a module imports only earlier ones.
#[derive(Default)]
pub struct Modules {
    names: Vec<&'static str>,
    declarations: Vec<Declaration>,
}

impl Modules {
    pub fn begin(&mut self, module: &'static str) {
        self.names.push(module);
    }

    /// Declares a type that the package gives.
    pub fn output<T: JsonSchema>(&mut self) {
        let root = parlour::schema::written::<T>().to_value();
        Translator { modules: self, root: &root, is_input: false }.declare(&T::schema_name(), &root);
    }

    /// Declares a type that callers pass. If an output has its name and another shape, it is called `NewName`.
    pub fn input<T: JsonSchema>(&mut self) {
        let root = parlour::schema::read::<T>().to_value();
        Translator { modules: self, root: &root, is_input: true }.declare(&T::schema_name(), &root);
    }

    /// Each module's name and source.
    pub fn sources(&self) -> impl Iterator<Item = (&'static str, String)> {
        self.names.iter().map(|&module| {
            let mut text = String::new();
            for Declaration { name, comment, body, .. } in
                self.declarations.iter().filter(|d| d.module == module)
            {
                text += &match body.starts_with("{\n")
                    && body.matches("\n}").count() == 1
                    && body.ends_with("\n}")
                {
                    true => format!("\n{comment}export interface {name} {body}\n"),
                    false => format!("\n{comment}export type {name} ={};\n", spaced(body)),
                };
            }
            text = text.replace(&format!("@{module}."), "");
            let mut head = String::from("// Generated from the Rust types by `cargo run -p generate`.\n");
            for other in &self.names {
                if text.contains(&format!("@{other}.")) {
                    head += &format!("import type * as {other} from \"./{other}.js\";\n");
                    text = text.replace(&format!("@{other}."), &format!("{other}."));
                }
            }
            (module, head + &text)
        })
    }
}

struct Translator<'a> {
    modules: &'a mut Modules,
    root: &'a Value,
    is_input: bool,
}

impl Translator<'_> {
    /// Gives the reference to a declaration, which is added unless an equal one exists.
    fn declare(&mut self, rust_name: &str, schema: &Value) -> String {
        let (comment, body) = (comment(schema), self.type_of(schema));
        let Modules { names, declarations } = &mut *self.modules;
        if let Some(known) =
            declarations.iter().find(|d| d.rust_name == rust_name && d.comment == comment && d.body == body)
        {
            return format!("@{}.{}", known.module, known.name);
        }
        let module = names.last().expect("a module has begun");
        let is_taken = |name: &str| declarations.iter().any(|d| d.module == *module && d.name == name);
        let name =
            if self.is_input && is_taken(rust_name) { format!("New{rust_name}") } else { rust_name.into() };
        assert!(!is_taken(&name), "{module} has two types called {name}: give one `schemars(rename)`");
        let reference = format!("@{module}.{name}");
        declarations.push(Declaration { module, name, rust_name: rust_name.into(), comment, body });
        reference
    }

    fn type_of(&mut self, schema: &Value) -> String {
        let mut parts = Vec::new();
        if let Some(pointer) = schema["$ref"].as_str() {
            // schemars numbers the types that share a name.
            let name = pointer.trim_start_matches("#/$defs/").trim_end_matches(|c: char| c.is_ascii_digit());
            let target = self.root.pointer(&pointer[1..]).expect("a schema has its definitions");
            // A generic type of Rust's own has a name such as `Range_of_Rating`.
            parts.push(if name.contains('_') { self.type_of(target) } else { self.declare(name, target) });
        }
        if let Some(value) = schema.get("const") {
            parts.push(value.to_string());
        } else if schema["enum"].is_array() {
            parts.push(union(items(&schema["enum"]).map(|value| (String::new(), value.to_string()))));
        } else if let Some(kinds) = schema.get("type") {
            parts.push(union(items(kinds).map(|kind| (String::new(), self.of_kind(kind, schema)))));
        }
        for choices in ["oneOf", "anyOf"].iter().filter_map(|keyword| schema.get(keyword)) {
            parts.push(union(items(choices).map(|choice| (comment(choice), self.type_of(choice)))));
        }
        parts.extend(items(&schema["allOf"]).map(|part| self.type_of(part)));
        // Rules that only narrow a value, such as `required` alone, have no form in TypeScript.
        parts.retain(|part| part != "unknown" && part != "object");
        match &parts[..] {
            [] if schema["type"] == "object" => "Record<string, never>".into(),
            [] => "unknown".into(),
            [only] => only.clone(),
            _ => parts.iter().map(|part| grouped(part)).collect::<Vec<_>>().join(" & "),
        }
    }

    fn of_kind(&mut self, kind: &Value, schema: &Value) -> String {
        match kind.as_str().expect("a type is named by a string") {
            "integer" => "number".into(),
            "array" => self.array(schema),
            "object" => self.object(schema),
            other => other.into(),
        }
    }

    fn array(&mut self, schema: &Value) -> String {
        let length = schema["minItems"].as_u64().filter(|&n| n <= LONGEST_TUPLE && schema["maxItems"] == n);
        let members: Vec<_> = match (schema.get("prefixItems"), length) {
            (Some(members), _) => items(members).map(|member| self.type_of(member)).collect(),
            (None, Some(length)) => vec![self.type_of(&schema["items"]); length as usize],
            (None, None) if self.is_input => {
                return format!("readonly {}[]", grouped(&self.type_of(&schema["items"])));
            }
            (None, None) => return grouped(&self.type_of(&schema["items"])) + "[]",
        };
        format!("[{}]", members.join(", "))
    }

    fn object(&mut self, schema: &Value) -> String {
        let Some(fields) = schema["properties"].as_object() else { return self.map(schema) };
        // `required` has the order of the Rust fields.
        let required: Vec<_> = items(&schema["required"]).filter_map(Value::as_str).collect();
        let optional = fields.keys().map(String::as_str).filter(|name| !required.contains(name));
        let mut lines = Vec::new();
        for name in required.iter().copied().chain(optional) {
            let is_word = name.chars().all(|c| c.is_ascii_alphabetic() || c == '_');
            let key = if is_word { name.into() } else { format!("{name:?}") };
            let (comment, value) = (comment(&fields[name]), spaced(&self.type_of(&fields[name])));
            lines.push(match required.contains(&name) {
                true => format!("{comment}{key}:{value}"),
                false if self.is_input => format!("{comment}{key}?:{value} | undefined"),
                false => format!("{comment}{key}?:{value}"),
            });
        }
        match &lines[..] {
            [_] | [_, _] if !lines.concat().contains('\n') => format!("{{ {} }}", lines.join("; ")),
            _ => format!("{{\n  {};\n}}", indented(&lines.join(";\n"))),
        }
    }

    fn map(&mut self, schema: &Value) -> String {
        let by_pattern =
            schema["patternProperties"].as_object().and_then(|patterns| patterns.values().next());
        let Some(values) =
            by_pattern.or(schema.get("additionalProperties")).filter(|values| *values != false)
        else {
            return "object".into();
        };
        match schema.get("propertyNames") {
            Some(keys) => format!("{{ [K in {}]?: {} }}", self.type_of(keys), self.type_of(values)),
            None => format!("{{ [key: string]: {} }}", self.type_of(values)),
        }
    }
}

/// The items of a list, or a single value as the only one.
fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().filter(|item| !item.is_null())
}

fn comment(schema: &Value) -> String {
    let text = schema["description"].as_str();
    text.map(|text| format!("/** {} */\n", text.replace("*/", "*\\/"))).unwrap_or_default()
}

/// Joins types, each with its comment.
fn union(members: impl Iterator<Item = (String, String)>) -> String {
    let mut seen = BTreeSet::new();
    let members: Vec<_> = members.filter(|(_, member)| seen.insert(member.clone())).collect();
    let line = members.iter().map(|(_, member)| &**member).collect::<Vec<_>>().join(" | ");
    let is_plain = members.iter().all(|(comment, _)| comment.is_empty()) && !line.contains('\n');
    if members.len() == 1 || is_plain && line.len() <= LONGEST_LINE {
        return line;
    }
    let row = |(comment, member): &(String, String)| match member.starts_with('\n') {
        true => member.clone(),
        false => indented(&format!("\n{comment}| {}", indented(member))),
    };
    members.iter().map(row).collect()
}

fn indented(text: &str) -> String {
    text.replace('\n', "\n  ")
}

fn spaced(text: &str) -> String {
    if text.starts_with('\n') { text.into() } else { format!(" {text}") }
}

/// Puts brackets round a union, an intersection or a read-only list.
fn grouped(text: &str) -> String {
    let mut depth = 0;
    let has_operator = text.chars().any(|c| {
        depth += i32::from("{[(".contains(c)) - i32::from("}])".contains(c));
        depth == 0 && "|&".contains(c)
    });
    if has_operator || text.starts_with("readonly ") { format!("({text})") } else { text.into() }
}
