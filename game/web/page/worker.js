// Does jobs, one at a time, with a copy of the program that has no window.
import { instantiate } from "./program.js";

/** @type {import("./drought.js").Program | undefined} */
let program;

self.onmessage = async ({ data: { code, job } }) => {
  try {
    program ??= await instantiate(code);
    program.page = {
      tell: (activity, share) => postMessage({ activity, share }),
      answer(bytes) {
        const answer = bytes.slice();
        postMessage({ answer }, { transfer: [answer.buffer] });
      },
    };
    program.doJob(job);
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
