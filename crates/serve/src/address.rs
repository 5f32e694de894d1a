//! Where the server listens, and where others find it.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};

use anyhow::{Context, Result};

pub fn to_listen_on(given: &str, is_for_lan: bool) -> Result<SocketAddr> {
    let mut address = (given.to_socket_addrs().ok().and_then(Iterator::min))
        .with_context(|| format!("{given:?} is no address: give one such as 127.0.0.1:8080"))?;
    if is_for_lan && address.ip().is_loopback() {
        address.set_ip(Ipv4Addr::UNSPECIFIED.into());
    }
    Ok(address)
}

/// The host's saves belong to the loopback address, so choosing one network for phones must not take that away.
pub fn loopback_beside(bound: SocketAddr) -> Option<SocketAddr> {
    let is_one_network = !bound.ip().is_loopback() && !bound.ip().is_unspecified();
    is_one_network.then(|| (Ipv4Addr::LOCALHOST, bound.port()).into())
}

pub fn for_this_machine(mut bound: SocketAddr) -> String {
    if bound.ip().is_unspecified() {
        bound.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    format!("http://{bound}/")
}

/// `None` if no other device can reach it.
pub fn for_phones(mut bound: SocketAddr) -> Option<String> {
    if bound.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().ok()?;
        let all = interfaces.iter().map(|it| (it.ip(), it.is_oper_up()));
        bound.set_ip(choose(all, local_ip_address::local_ip().ok())?);
    }
    (!bound.ip().is_loopback()).then(|| format!("http://{bound}/"))
}

/// Of addresses, each with whether its network is up, the system's choice or else the first.
/// Where a party's Wi-Fi has no way out, and so no default route, the system's may be an idle bridge such as Docker's.
fn choose(all: impl Iterator<Item = (IpAddr, bool)>, systems: Option<IpAddr>) -> Option<IpAddr> {
    all.filter_map(|(ip, is_up)| (is_up && ip.is_ipv4() && !ip.is_loopback()).then_some(ip))
        .min_by_key(|&ip| Some(ip) != systems)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_asking_opens_it_to_the_network() {
        let listens = |given, lan| to_listen_on(given, lan).unwrap().to_string();
        assert_eq!(listens("127.0.0.1:8080", false), "127.0.0.1:8080");
        assert_eq!(listens("localhost:81", false), "127.0.0.1:81");
        assert_eq!(listens("127.0.0.1:8080", true), "0.0.0.0:8080");
        assert_eq!(listens("192.0.2.7:80", true), "192.0.2.7:80");
        assert!(to_listen_on("8080", false).is_err());
    }

    #[test]
    fn choosing_a_network_keeps_this_machines_address() {
        let beside = |bound: &str| loopback_beside(bound.parse().unwrap());
        assert_eq!(beside("192.0.2.7:81"), "127.0.0.1:81".parse().ok());
        assert_eq!((beside("0.0.0.0:81"), beside("127.0.0.1:81")), (None, None));
    }

    #[test]
    fn an_idle_network_is_never_chosen() {
        let [own, bridge, cable, wifi] =
            ["127.0.0.1", "172.17.0.1", "192.0.2.7", "198.51.100.9"].map(|ip| ip.parse().unwrap());
        let all = [(own, true), (bridge, false), (cable, true), (wifi, true)];
        assert_eq!(choose(all.into_iter(), Some(wifi)), Some(wifi));
        assert_eq!(choose(all.into_iter(), Some(bridge)), Some(cable));
        assert_eq!(choose(all.into_iter().take(2), Some(bridge)), None);
    }

    #[test]
    fn phones_get_an_address_only_if_they_can_use_it() {
        let phones = |bound: &str| for_phones(bound.parse().unwrap());
        assert_eq!(phones("127.0.0.1:8080"), None);
        assert_eq!(phones("192.0.2.7:81").unwrap(), "http://192.0.2.7:81/");
        assert_eq!(
            for_this_machine("0.0.0.0:81".parse().unwrap()),
            "http://127.0.0.1:81/"
        );
    }
}
