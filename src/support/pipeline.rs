//! Streams batches of work through several threads and hands the results back in order.

/// Applies `work` to each of `jobs`, and gives the results to `done` in the jobs' order.
///
/// `threads` of 0 means one for each core. The caller's thread is one of them, and alone runs `jobs` and `done`.
/// Only a few jobs for each thread are in flight, so memory stays flat. A job should take 0.1 ms or more to repay its
/// hand-over. The first error from `done` stops the run.
pub(crate) fn in_order<Job: Send, Done: Send, E>(
    threads: usize,
    jobs: impl IntoIterator<Item = Job>,
    work: impl Fn(Job) -> Done + Sync,
    done: impl FnMut(Done) -> Result<(), E>,
) -> Result<(), E> {
    #[cfg(feature = "parallel")]
    if threads != 1 {
        return pool::in_order(threads, jobs.into_iter(), &work, done);
    }
    let _ = threads;
    jobs.into_iter().map(work).try_for_each(done)
}

#[cfg(feature = "parallel")]
mod pool {
    use std::collections::VecDeque;
    use std::sync::mpsc::{self, Receiver, SyncSender};
    use std::sync::{Mutex, PoisonError};
    use std::thread;

    const MOST_THREADS: usize = 256;
    const IN_FLIGHT_PER_THREAD: usize = 8;

    pub(super) fn in_order<Job: Send, Done: Send, E>(
        threads: usize,
        jobs: impl Iterator<Item = Job>,
        work: &(impl Fn(Job) -> Done + Sync),
        mut done: impl FnMut(Done) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut jobs = jobs.peekable();
        let Some(first) = jobs.next() else { return Ok(()) };
        if jobs.peek().is_none() {
            return done(work(first));
        }
        let jobs = std::iter::once(first).chain(jobs);
        let threads = match threads {
            0 => thread::available_parallelism().map_or(1, usize::from),
            wanted => wanted.min(MOST_THREADS),
        };

        let (submit, queue) = mpsc::channel::<(Job, SyncSender<Done>)>();
        let queue = Mutex::new(queue);
        let worker = || {
            let take = || queue.lock().unwrap_or_else(PoisonError::into_inner).recv();
            while let Ok((job, reply)) = take() {
                if reply.send(work(job)).is_err() {
                    break;
                }
            }
        };
        thread::scope(|scope| {
            let submit = submit;
            let started =
                (1..threads).filter(|_| thread::Builder::new().spawn_scoped(scope, worker).is_ok()).count();
            if started == 0 {
                return jobs.map(work).try_for_each(done);
            }
            let mut deliver = |reply: Receiver<Done>| loop {
                if let Ok(result) = reply.try_recv() {
                    return done(result);
                }
                // Working instead of sleeping keeps each core busy without a switch between threads.
                match queue.try_lock().ok().and_then(|queue| queue.try_recv().ok()) {
                    Some((job, other)) => drop(other.send(work(job))),
                    // A reply is missing only if its worker panicked, which the scope then passes on.
                    None => return reply.recv().map_or(Ok(()), &mut done),
                }
            };
            let mut replies = VecDeque::new();
            for job in jobs {
                let (reply, receiver) = mpsc::sync_channel(1);
                let _ = submit.send((job, reply));
                replies.push_back(receiver);
                if replies.len() > (started + 1) * IN_FLIGHT_PER_THREAD {
                    replies.pop_front().map_or(Ok(()), &mut deliver)?;
                }
            }
            replies.into_iter().try_for_each(deliver)
        })
    }
}
