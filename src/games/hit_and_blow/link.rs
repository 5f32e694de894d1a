//! Links that carry secrets without showing them.

use asobiba_rules::hit_and_blow::Secrets;

use crate::browser::location::{fragment, site_address};
use crate::browser::text::normalise;
use crate::route::Route;

const PARAMETER: &str = "code";

pub fn write(mode: &str, secrets: &Secrets) -> String {
    format!(
        "{}{mode}?{PARAMETER}={}",
        site_address(),
        secrets.to_link_code()
    )
}

#[derive(PartialEq)]
pub enum Link {
    Absent,
    Mangled,
    Holds(Secrets),
}

/// `counts` are the numbers of secrets that the mode can take.
pub fn read(route: &Route, counts: &[usize]) -> Link {
    let Some(code) = route.param(PARAMETER) else {
        // A query with no code in it was cut short.
        return if fragment().contains('?') {
            Link::Mangled
        } else {
            Link::Absent
        };
    };
    match Secrets::from_link_code(&normalise(&code)) {
        Ok(secrets) if counts.contains(&secrets.codes().len()) => Link::Holds(secrets),
        _ => Link::Mangled,
    }
}
