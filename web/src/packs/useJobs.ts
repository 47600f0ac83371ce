import { useEffect, useMemo, useState } from "preact/hooks";
import type { jobs } from "./jobs";

type Job = keyof typeof jobs;
type Input<J extends Job> = Parameters<(typeof jobs)[J]>[0];
type Output<J extends Job> = Awaited<ReturnType<(typeof jobs)[J]>>;

export type Request = { job: Job; input: unknown };
export type Reply = { progress: number | undefined } | { output: unknown } | { failure: unknown };

export interface Jobs {
  /** The job under way. `fraction` is missing until it reports. */
  busy?: { label: string; fraction?: number };
  /** Why the last job failed. */
  failure?: unknown;
  /** Starts a job in place of any other. `then` is not called if it fails or is cancelled. */
  run: <J extends Job>(label: string, job: J, input: Input<J>, then: (output: Output<J>) => void) => void;
  /** Stops the job, and forgets any failure. */
  cancel: () => void;
}

/** A worker of the component's own, which runs one job at a time. */
export function useJobs(): Jobs {
  const [state, setState] = useState<Pick<Jobs, "busy" | "failure">>({});

  const controls = useMemo(() => {
    let worker: Worker | undefined;
    let running = false;

    function stop() {
      if (worker) worker.onmessage = null;
      worker?.terminate();
      worker = undefined;
      running = false;
    }

    function fail(failure: unknown) {
      // After a trap, such as for lack of memory, the module cannot be used again.
      stop();
      setState({ failure });
    }

    function cancel() {
      // The library's calls do not yield, so only ending the worker stops one.
      if (running) stop();
      setState({});
    }

    const run: Jobs["run"] = (label, job, input, then) => {
      if (running) stop();
      running = true;
      setState({ busy: { label } });
      worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      worker.onerror = () => fail("the page could not start its worker; try reloading");
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("progress" in data) return setState({ busy: { label, fraction: data.progress } });
        if ("failure" in data) return fail(data.failure);
        running = false;
        setState({});
        then(data.output as Output<typeof job>);
      };
      worker.postMessage({ job, input } satisfies Request);
    };

    return { run, cancel, stop };
  }, []);

  useEffect(() => controls.stop, [controls]);
  return { ...state, run: controls.run, cancel: controls.cancel };
}
