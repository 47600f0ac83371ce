//! Describing serialised types, for the feature `schema`.

/// Gives a type that is serialised by hand its JSON Schema, in which `generator.subschema_for::<T>()` names a type.
macro_rules! describe {
    ($type:ident, |$generator:pat_param| $schema:tt) => {
        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn schema_id() -> std::borrow::Cow<'static, str> {
                std::any::type_name::<Self>().into()
            }

            fn json_schema($generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!($schema)
            }
        }
    };
    ($type:ident, $schema:tt) => {
        $crate::support::schema::describe!($type, |_| $schema);
    };
}

pub(crate) use describe;
#[cfg(feature = "schema")]
pub use roots::{read, written};

#[cfg(feature = "schema")]
mod roots {
    use schemars::generate::SchemaSettings;
    use schemars::transform::RecursiveTransform;
    use schemars::{JsonSchema, Schema};
    use serde_json::{Value, json};

    /// What deserialising a `T` accepts. A field with a default may be missing, and an `Option` may be `null` too.
    pub fn read<T: JsonSchema>() -> Schema {
        root::<T>(SchemaSettings::draft2020_12())
    }

    /// What serialising a `T` gives. A field is either always there, or left out in place of being `null`.
    pub fn written<T: JsonSchema>() -> Schema {
        let settings = SchemaSettings::draft2020_12().for_serialize();
        root::<T>(settings.with_transform(RecursiveTransform(omit_nulls)))
    }

    fn root<T: JsonSchema>(settings: SchemaSettings) -> Schema {
        let settings = settings.with_transform(RecursiveTransform(bound_integers));
        settings.with_transform(RecursiveTransform(summarise)).into_generator().into_root_schema_for::<T>()
    }

    fn omit_nulls(schema: &mut Schema) {
        let required = schema.get("required").and_then(Value::as_array).cloned().unwrap_or_default();
        let fields = schema.get_mut("properties").and_then(Value::as_object_mut).into_iter().flatten();
        let optional = fields.filter(|(name, _)| !required.contains(&json!(name)));
        for field in optional.filter_map(|(_, field)| field.as_object_mut()) {
            field.retain(|keyword, value| keyword != "default" || !value.is_null());
            for keyword in ["type", "enum", "anyOf"] {
                let Some(Value::Array(choices)) = field.get_mut(keyword) else { continue };
                choices.retain(|choice| !(choice.is_null() || choice == "null" || choice["type"] == "null"));
                match (keyword, &choices.clone()[..]) {
                    ("type", [only]) => field["type"] = only.clone(),
                    ("anyOf", [Value::Object(only)]) => {
                        field.remove("anyOf");
                        field.extend(only.clone());
                    }
                    _ => {}
                }
            }
        }
    }

    /// Validators know no format such as `uint32`.
    fn bound_integers(schema: &mut Schema) {
        let (minimum, maximum) = match schema.get("format").and_then(Value::as_str) {
            Some("uint32") => (0, u32::MAX.into()),
            Some("uint64" | "uint") => (0, u64::MAX),
            Some("int32") => (i32::MIN.into(), i32::MAX.unsigned_abs().into()),
            Some("int64" | "int") => (i64::MIN, i64::MAX.unsigned_abs()),
            Some("uint8" | "uint16" | "int8" | "int16" | "float" | "double") => {
                schema.remove("format");
                return;
            }
            _ => return,
        };
        schema.remove("format");
        schema.ensure_object().entry("minimum").or_insert(minimum.into());
        schema.ensure_object().entry("maximum").or_insert(maximum.into());
    }

    /// Keeps a comment's first paragraph, without rustdoc's links. The rest is about Rust.
    fn summarise(schema: &mut Schema) {
        if let Some(Value::String(text)) = schema.get_mut("description") {
            let first = text.split("\n\n").next().unwrap_or_default();
            let mut pieces = first.split("`](");
            let start = pieces.next().unwrap_or_default().to_owned();
            let unlinked =
                pieces.fold(start, |text, piece| text + "`" + piece.split_once(')').unwrap_or_default().1);
            *text = unlinked.replace('\n', " ").replace("[`", "`").replace("`]", "`");
        }
    }
}
