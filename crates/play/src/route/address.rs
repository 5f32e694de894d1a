use std::fmt;

use crate::text::narrow;

/// What follows the `#`, in pieces: `/<page>/<mode>?<query>`.
#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    pub page: String,
    /// Empty on a game's first screen.
    pub mode: String,
    /// `None` if there is no `?`.
    query: Option<Vec<(String, String)>>,
}

impl Address {
    pub fn new(page: &str, mode: &str) -> Self {
        Self {
            page: page.into(),
            mode: mode.into(),
            query: None,
        }
    }

    /// Adds to the query. An empty value leaves the name alone, as a flag.
    pub fn with(mut self, name: &str, value: impl fmt::Display) -> Self {
        let pair = (name.into(), value.to_string());
        self.query.get_or_insert_default().push(pair);
        self
    }

    pub fn read(link: &str) -> Self {
        let fragment = link.strip_prefix('#').unwrap_or(link);
        let (path, query) = match fragment.split_once('?') {
            Some((path, query)) => (path, Some(query)),
            None => (fragment, None),
        };
        let path = path.trim_matches('/').to_ascii_lowercase();
        let (page, mode) = path.split_once('/').unwrap_or((&path, ""));
        let pairs = |query: &str| {
            form_urlencoded::parse(query.as_bytes())
                .into_owned()
                .collect()
        };
        Self {
            query: query.map(pairs),
            ..Self::new(page, mode)
        }
    }

    pub fn has_query(&self) -> bool {
        self.query.is_some()
    }

    /// The value exactly as it was written.
    pub fn value(&self, name: &str) -> Option<&str> {
        let (_, value) = self.query.iter().flatten().find(|(key, _)| key == name)?;
        Some(value)
    }

    /// The value in plain lower case, however it was typed.
    pub fn word(&self, name: &str) -> Option<String> {
        Some(narrow(self.value(name)?).trim().to_ascii_lowercase())
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#/{}", self.page)?;
        if !self.mode.is_empty() {
            write!(f, "/{}", self.mode)?;
        }
        let Some(pairs) = &self.query else {
            return Ok(());
        };
        let mut query = form_urlencoded::Serializer::new(String::new());
        for (name, value) in pairs {
            match value.as_str() {
                "" => query.append_key_only(name),
                _ => query.append_pair(name, value),
            };
        }
        write!(f, "?{}", query.finish())
    }
}
