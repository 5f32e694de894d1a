use std::collections::BTreeMap;

/// Storage is full, or denied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoom;

/// Text by key, which is stored at once and which other tabs may change at any time: `localStorage`, or a map in tests.
pub trait Backend {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, text: &str) -> Result<(), NoRoom>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// For a program with no browser.
impl Backend for BTreeMap<String, String> {
    fn get(&self, key: &str) -> Option<String> {
        BTreeMap::get(self, key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), NoRoom> {
        self.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        BTreeMap::remove(self, key);
    }

    fn keys(&self) -> Vec<String> {
        BTreeMap::keys(self).cloned().collect()
    }
}
