//! Counts what clients hold, in all and by address, and how fast they send.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use parlour::words::count;
use tokio::time::Instant;

use crate::protocol::Refusal;
use crate::refusal::Reason;

pub struct Quota {
    noun: &'static str,
    in_all: u32,
    per_address: u32,
    held: Mutex<Held>,
}

#[derive(Default)]
struct Held {
    in_all: u32,
    by_address: HashMap<IpAddr, Holder>,
}

#[derive(Default)]
struct Holder {
    leases: u32,
    rate: Rate,
}

/// One unit of a quota, until it is dropped.
pub struct Lease {
    quota: Arc<Quota>,
    address: Option<IpAddr>,
}

impl Quota {
    pub fn new(noun: &'static str, in_all: u32, per_address: u32) -> Arc<Self> {
        Arc::new(Self { noun, in_all, per_address, held: Mutex::default() })
    }

    /// Without an address, only the limit in all applies.
    pub fn take(self: &Arc<Self>, address: Option<IpAddr>) -> Result<Lease, Refusal> {
        let (address, mut held) = (address.map(network), self.held.lock().unwrap());
        let refuse = |most, whose| {
            Err(Reason::Busy
                .because(format!("the server allows {} {whose}; try later", count(most, self.noun))))
        };
        if held.in_all >= self.in_all {
            return refuse(self.in_all, "at a time");
        }
        if let Some(address) = address {
            if held.by_address.get(&address).map_or(0, |holder| holder.leases) >= self.per_address {
                return refuse(self.per_address, "from one address");
            }
            held.by_address.entry(address).or_default().leases += 1;
        }
        held.in_all += 1;
        Ok(Lease { quota: self.clone(), address })
    }

    /// For what exists already, and so cannot be refused.
    pub fn take_anyway(self: &Arc<Self>) -> Lease {
        self.held.lock().unwrap().in_all += 1;
        Lease { quota: self.clone(), address: None }
    }
}

impl Lease {
    /// Counts a message against the rate that all the leases of its address share.
    pub fn count_message(&self, per_second: u32) -> Result<(), Refusal> {
        let mut held = self.quota.held.lock().unwrap();
        let holder = self.address.and_then(|address| held.by_address.get_mut(&address));
        holder.map_or(Ok(()), |holder| holder.rate.count_message(per_second, "an address"))
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let mut held = self.quota.held.lock().unwrap();
        held.in_all -= 1;
        if let Some(address) = self.address
            && let Some(holder @ Holder { leases: 2.., .. }) = held.by_address.remove(&address)
        {
            held.by_address.insert(address, Holder { leases: holder.leases - 1, ..holder });
        }
    }
}

/// One subscriber has a whole /64 of IPv6 addresses.
fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// Allows so many messages a second, and two seconds' worth at once.
#[derive(Default)]
pub struct Rate {
    /// When the messages so far would have been used up at the allowed rate.
    due: Option<Instant>,
}

impl Rate {
    pub fn count_message(&mut self, per_second: u32, sender: &str) -> Result<(), Refusal> {
        let now = Instant::now();
        let due = self.due.map_or(now, |due| due.max(now)) + Duration::from_secs(1) / per_second;
        if due - now > Duration::from_secs(2) {
            let most = count(per_second, "message");
            return Err(Reason::TooFast.because(format!("{sender} may send {most} a second")));
        }
        self.due = Some(due);
        Ok(())
    }
}
