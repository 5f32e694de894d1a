/// Milliseconds since 1970. Durations come from these, as timers stop in a hidden tab.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// Milliseconds since the page was opened. Setting the device's time doesn't change it, but it may stop during sleep.
pub fn steady() -> u64 {
    super::window()
        .performance()
        .map_or(0, |clock| clock.now() as u64)
}

const DAY: f64 = 86_400_000.0;

/// The date on the visitor's own calendar at a moment, in days since 1970-01-01.
pub fn day_of(moment: u64) -> u16 {
    let date = js_sys::Date::new(&(moment as f64).into());
    ((date.get_time() - date.get_timezone_offset() * 60_000.0) / DAY) as u16
}

pub fn today() -> u16 {
    day_of(now())
}

/// The date and time of a moment, as that language writes them.
pub fn local_time(moment: u64, language_tag: &str) -> String {
    let date = js_sys::Date::new(&(moment as f64).into());
    date.to_locale_string(language_tag, &wasm_bindgen::JsValue::UNDEFINED)
        .into()
}

#[derive(Clone, Copy)]
pub enum DatePart {
    /// With its month.
    Day,
    /// The same in figures.
    ShortDay,
    /// With its month and year.
    Whole,
    /// With its year.
    Month,
    Weekday,
}

/// Part of a day's date, as that language writes it.
pub fn date_name(day: u16, part: DatePart, language_tag: &str) -> String {
    let parts: &[_] = match part {
        DatePart::Day => &[("month", "long"), ("day", "numeric")],
        DatePart::ShortDay => &[("month", "numeric"), ("day", "numeric")],
        DatePart::Whole => &[("dateStyle", "medium")],
        DatePart::Month => &[("year", "numeric"), ("month", "long")],
        DatePart::Weekday => &[("weekday", "narrow")],
    };
    let options = js_sys::Object::new();
    for &(name, value) in parts.iter().chain(&[("timeZone", "UTC")]) {
        js_sys::Reflect::set(&options, &name.into(), &value.into()).ok();
    }
    let date = js_sys::Date::new(&(f64::from(day) * DAY).into());
    date.to_locale_date_string(language_tag, &options).into()
}
