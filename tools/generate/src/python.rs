//! Turns JSON Schemas into Python's `TypedDict`s and aliases, with a module for each part of the package.

use serde_json::{Value, json};

use crate::modules::{Declaration, Declarations, Modules, NOTICE, Root, fields, items, map_values};

const KEYWORDS: &str = "and as assert async await break class continue def del elif else except finally for from \
                        global if import in is lambda nonlocal not or pass raise return try while with yield";
/// What a module may need from the standard library. Each name is found by the text that follows it.
const STANDARD: [(&str, &[&str]); 3] = [
    ("collections.abc", &["Mapping[", "Sequence["]),
    ("datetime", &["datetime |"]),
    ("typing", &["Literal[", "NotRequired[", "TypeAlias =", "TypedDict"]),
];

/// Each module's name and source.
pub fn sources(modules: &Modules) -> Vec<(String, String)> {
    let mut declarations = Declarations::default();
    for root in modules.roots() {
        Translator { declarations: &mut declarations, root }.declare(&root.name, &root.schema);
    }
    let source = |module| {
        let text: String = declarations.of(module).map(statement).collect();
        let (text, others) = modules.resolve(module, &text, |other| format!("_{}.", snake_case(other)));
        let text = if module == "games" { in_seconds(&text) } else { text };
        let mut head = format!("# {NOTICE}\n");
        for (library, uses) in STANDARD {
            let used = uses.iter().filter(|usage| text.contains(**usage));
            let names: Vec<_> = used.map(|usage| usage.trim_end_matches(['[', ' ', '|', '='])).collect();
            if !names.is_empty() {
                head += &format!("from {library} import {}\n", names.join(", "));
            }
        }
        for other in others.into_iter().map(snake_case) {
            head += &format!("from . import {other} as _{other}\n");
        }
        head + &text
    };
    let names = modules.names().map(snake_case).collect::<Vec<_>>().join(", ");
    let index = format!(
        "# {NOTICE}\n\"\"\"The types of the library's reports and options.\"\"\"\n\nfrom . import {names}\n\n__all__ = {:?}\n",
        modules.names().map(snake_case).collect::<Vec<_>>()
    );
    modules
        .names()
        .map(|module| (snake_case(module), source(module)))
        .chain([("__init__".into(), index)])
        .collect()
}

/// The binding gives a game's times in seconds, as Python's tables take them.
fn in_seconds(games: &str) -> String {
    let changes =
        [(r#"Literal["milliseconds""#, r#"Literal["seconds""#), ("    value: int\n", "    value: float\n")];
    changes.into_iter().fold(games.to_owned(), |text, (old, new)| {
        assert_eq!(text.matches(old).count(), 1, "the types of a game's score have changed");
        text.replace(old, new)
    })
}

/// The body of a class is indented, and that of a `TypedDict` whose keys are no Python names is in braces.
fn statement(Declaration { name, comment, body, .. }: &Declaration) -> String {
    match body.chars().next() {
        Some(' ') if comment.is_empty() => format!("\n\nclass {name}(TypedDict):\n{body}"),
        Some(' ') => format!("\n\nclass {name}(TypedDict):\n    {comment}\n{body}"),
        Some('{') => format!("\n\n{name} = TypedDict({name:?}, {body})\n{comment}"),
        _ => format!("\n\n{name}: TypeAlias = {body}\n{comment}"),
    }
}

struct Translator<'a> {
    declarations: &'a mut Declarations,
    root: &'a Root,
}

impl Translator<'_> {
    fn declare(&mut self, name: &str, schema: &Value) -> String {
        let flat = self.flattened(schema.clone());
        let body = if is_class(&flat) { self.class(name, &flat) } else { self.type_of(name, &flat) };
        self.declarations.add(self.root, name, docstring(schema), body)
    }

    /// Python cannot intersect types, so this makes an object that has several parts one object, or a choice of them.
    fn flattened(&self, mut schema: Value) -> Value {
        let Some(object) = schema.as_object_mut() else { return schema };
        if !object.contains_key("properties") && !object.contains_key("allOf") {
            return schema;
        }
        if let Some(choices) = object.remove("oneOf").or_else(|| object.remove("anyOf")) {
            let choices = items(&choices).map(|choice| self.flattened(merged(&schema, choice)));
            return json!({"oneOf": choices.collect::<Vec<_>>()});
        }
        let reference = json!({"$ref": object.remove("$ref")});
        let part = match self.root.target(&reference) {
            Some((_, target)) => Some(target.clone()),
            None => object.get_mut("allOf").and_then(Value::as_array_mut).and_then(Vec::pop),
        };
        match part {
            Some(part) => self.flattened(merged(&part, &schema)),
            None => schema,
        }
    }

    /// `name` is what an object that has no name in Rust will be called.
    fn type_of(&mut self, name: &str, schema: &Value) -> String {
        let schema = &self.flattened(schema.clone());
        if is_class(schema) {
            return self.declare(name, schema);
        }
        match self.root.target(schema) {
            Some((Some(name), target)) => return self.declare(name, target),
            Some((None, target)) => return self.type_of(name, target),
            None => {}
        }
        let members: Vec<_> = if let Some(values) = schema.get("const").or(schema.get("enum")) {
            values
                .as_array()
                .map_or(std::slice::from_ref(values), Vec::as_slice)
                .iter()
                .map(literal)
                .collect()
        } else if let Some(choices) = schema.get("oneOf").or(schema.get("anyOf")) {
            items(choices).map(|choice| self.type_of(&format!("{name}{}", tag(choice)), choice)).collect()
        } else {
            items(&schema["type"]).map(|kind| self.of_kind(name, kind, schema)).collect()
        };
        union(members)
    }

    fn of_kind(&mut self, name: &str, kind: &Value, schema: &Value) -> String {
        let is_input = self.root.is_input;
        match kind.as_str().expect("a type is named by a string") {
            "null" => "None".into(),
            "boolean" => "bool".into(),
            "integer" => "int".into(),
            "number" => "float".into(),
            "string" if is_input && schema["format"] == "date-time" => "datetime | str".into(),
            "string" => "str".into(),
            "array" => {
                let members = items(schema.get("prefixItems").unwrap_or(&schema["items"]));
                let members = union(members.map(|member| self.type_of(name, member)).collect());
                format!("{}[{members}]", if is_input { "Sequence" } else { "list" })
            }
            _ if schema["properties"].is_object() => {
                self.declare(name, &merged(&json!({"type": "object"}), schema))
            }
            _ => {
                let values = map_values(schema).map_or("object".into(), |values| self.type_of(name, values));
                let keys = schema.get("propertyNames").map_or("str".into(), |keys| self.type_of(name, keys));
                match is_input {
                    // JSON writes a number that is a key as text.
                    true if schema.get("patternProperties").is_some() => format!("Mapping[int, {values}]"),
                    true => format!("Mapping[{keys}, {values}]"),
                    false => format!("dict[{keys}, {values}]"),
                }
            }
        }
    }

    fn class(&mut self, name: &str, schema: &Value) -> String {
        let is_keyword = |key: &str| KEYWORDS.split(' ').any(|word| word == key);
        let are_arguments = self.root.is_input && self.root.name == name && name.ends_with("Options");
        let (mut lines, mut pairs, mut are_names) = (String::new(), Vec::new(), true);
        for (key, field, is_required) in fields(schema) {
            let kind = self.type_of(&format!("{name}{}", pascal_case(key)), field);
            // The package draws a seed that is left out.
            let is_required = is_required && !(self.root.is_input && key == "seed");
            let kind = if is_required { kind } else { format!("NotRequired[{kind}]") };
            let key = if are_arguments && is_keyword(key) { format!("{key}_") } else { key.into() };
            are_names &= !is_keyword(&key) && key.chars().all(|c| c.is_ascii_alphabetic() || c == '_');
            lines += &format!("    {key}: {kind}\n");
            lines.extend(docstring(field).lines().map(|line| format!("    {line}\n")));
            pairs.push(format!("    {key:?}: {kind},\n"));
        }
        if are_names && !lines.is_empty() { lines } else { format!("{{\n{}}}", pairs.concat()) }
    }
}

fn is_class(schema: &Value) -> bool {
    schema["type"] == "object" && schema["properties"].is_object()
}

/// An object with the fields of both. In all else `first` decides.
fn merged(first: &Value, second: &Value) -> Value {
    let mut both = first.as_object().cloned().unwrap_or_default();
    both.remove("description");
    for (keyword, theirs) in second.as_object().into_iter().flatten() {
        match (keyword.as_str(), both.entry(keyword).or_insert_with(|| theirs.clone()), theirs) {
            ("properties", Value::Object(ours), Value::Object(theirs)) => ours.extend(theirs.clone()),
            ("required" | "allOf", Value::Array(ours), Value::Array(theirs)) => {
                ours.extend(theirs.iter().filter(|item| !ours.contains(item)).cloned().collect::<Vec<_>>());
            }
            _ => {}
        }
    }
    both.into()
}

/// What sets one choice apart from the others: its constant fields, or else its only field.
fn tag(choice: &Value) -> String {
    let fields = fields(choice);
    let constants: String =
        fields.iter().filter_map(|field| field.1["const"].as_str()).map(pascal_case).collect();
    match fields[..] {
        [(only, ..)] if constants.is_empty() => pascal_case(only),
        _ => constants,
    }
}

fn literal(value: &Value) -> String {
    match value {
        Value::Null => "None".into(),
        Value::Bool(true) => "Literal[True]".into(),
        Value::Bool(false) => "Literal[False]".into(),
        other => format!("Literal[{other}]"),
    }
}

/// Joins types, with all the literals among them as one.
fn union(members: Vec<String>) -> String {
    let (mut values, mut others) = (Vec::new(), Vec::new());
    for member in &members {
        match member.strip_prefix("Literal[").filter(|_| !member.contains(" | ")) {
            Some(value) => values.push(value.trim_end_matches(']')),
            None if !others.contains(member) => others.push(member.clone()),
            None => {}
        }
    }
    if !values.is_empty() {
        others.insert(0, format!("Literal[{}]", values.join(", ")));
    }
    if others.is_empty() { "object".into() } else { others.join(" | ") }
}

fn docstring(schema: &Value) -> String {
    let escaped = schema["description"].as_str().map(|text| text.replace('\\', "\\\\").replace('"', "\\\""));
    escaped.map(|text| format!("\"\"\"{text}\"\"\"\n")).unwrap_or_default()
}

fn pascal_case(name: &str) -> String {
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| word[..1].to_ascii_uppercase() + &word[1..]).collect()
}

fn snake_case(name: &str) -> String {
    let spelled = |c: char| if c.is_uppercase() { format!("_{}", c.to_lowercase()) } else { c.into() };
    name.chars().map(spelled).collect()
}
