import { init } from "parlour";
import { jobs } from "./jobs";
import type { Progress } from "./report";
import type { Reply, Request } from "./useJobs";

const ready = init({ parts: ["packs", "sudoku", "archives"] });
const reply = (message: Reply) => postMessage(message);

addEventListener("message", async ({ data: { job, input } }: MessageEvent<Request>) => {
  let reported: number | undefined;
  const progress: Progress = (fraction) => {
    const rounded = fraction && Math.floor(fraction * 100) / 100;
    if (rounded === reported) return;
    reported = rounded;
    reply({ progress: rounded });
  };
  try {
    await ready;
    // `run` has matched the input's type to the job.
    reply({ output: await jobs[job](input as never, progress) });
  } catch (error) {
    // An error's own fields are lost on the way to the page.
    const { message = String(error), code, help } = Object(error);
    reply({ failure: { message, code, help } });
  }
});
