/// Milliseconds since 1970. Durations come from these, as timers stop in a hidden tab.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}
