//! Reads JavaScript values into Rust. serde-wasm-bindgen's reader would do, but wording its errors
//! pulls float and Unicode formatting into the page, and nothing here shows them.

use std::fmt;

use js_sys::{Array, Object};
use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, Error, IntoDeserializer, Visitor};
use wasm_bindgen::{JsCast, JsValue};

#[derive(Debug)]
pub struct Mismatch;

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the value has another shape")
    }
}

impl std::error::Error for Mismatch {}

impl Error for Mismatch {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

/// Numbers must be whole: nothing stored or sent to the page has a fraction.
pub struct Reader(pub JsValue);

type Read<T> = Result<T, Mismatch>;

impl Reader {
    fn text(&self) -> Read<String> {
        self.0.as_string().ok_or(Mismatch)
    }

    fn whole_number(&self) -> Read<i64> {
        let number = self.0.as_f64().filter(|number| number.fract() == 0.0);
        number.map(|number| number as i64).ok_or(Mismatch)
    }

    fn items(self) -> Read<SeqDeserializer<impl Iterator<Item = Self>, Mismatch>> {
        let items: Array = self.0.dyn_into().or(Err(Mismatch))?;
        Ok(SeqDeserializer::new(items.into_iter().map(Self)))
    }

    fn fields<'de>(
        self,
    ) -> Read<MapDeserializer<'de, impl Iterator<Item = (Self, Self)>, Mismatch>> {
        let pair = |entry: JsValue| {
            let entry: Array = entry.unchecked_into();
            (Self(entry.get(0)), Self(entry.get(1)))
        };
        let object = Object::try_from(&self.0).ok_or(Mismatch)?;
        Ok(MapDeserializer::new(
            Object::entries(object).into_iter().map(pair),
        ))
    }
}

impl IntoDeserializer<'_, Mismatch> for Reader {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// Defines several of a `Deserializer`'s methods with one body.
macro_rules! read {
    ($($method:ident($($unused:ty),*))+ => |$reader:ident, $visitor:ident| $body:expr) => {$(
        fn $method<V: Visitor<'de>>($reader, $(_: $unused,)* $visitor: V) -> Read<V::Value> {
            $body
        }
    )+};
}

type Name = &'static str;

impl<'de> Deserializer<'de> for Reader {
    type Error = Mismatch;

    read!(deserialize_bool() => |self, visitor| visitor.visit_bool(self.0.as_bool().ok_or(Mismatch)?));
    read!(deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64()
        deserialize_i8() deserialize_i16() deserialize_i32() deserialize_i64()
        => |self, visitor| visitor.visit_i64(self.whole_number()?));
    read!(deserialize_string() => |self, visitor| visitor.visit_string(self.text()?));
    read!(deserialize_str() deserialize_identifier() => |self, visitor| visitor.visit_str(&self.text()?));
    read!(deserialize_seq() deserialize_tuple(usize) deserialize_tuple_struct(Name, usize)
        => |self, visitor| visitor.visit_seq(self.items()?));
    read!(deserialize_map() deserialize_struct(Name, &'static [Name])
        => |self, visitor| visitor.visit_map(self.fields()?));
    read!(deserialize_newtype_struct(Name) => |self, visitor| visitor.visit_newtype_struct(self));
    read!(deserialize_any() deserialize_ignored_any() => |self, visitor| visitor.visit_unit());
    read!(deserialize_option() => |self, visitor| {
        if self.0.is_null_or_undefined() { visitor.visit_none() } else { visitor.visit_some(self) }
    });
    // A variant without data is its name; one with data is an object with that one field.
    read!(deserialize_enum(Name, &'static [Name]) => |self, visitor| {
        let variant = if self.0.is_string() { Self(named_nothing(&self.0)) } else { self };
        visitor.visit_enum(MapAccessDeserializer::new(variant.fields()?))
    });

    serde::forward_to_deserialize_any!(f32 f64 char bytes byte_buf unit unit_struct);
}

fn named_nothing(name: &JsValue) -> JsValue {
    let object = Object::new().into();
    js_sys::Reflect::set(&object, name, &JsValue::NULL).ok();
    object
}
