import { instance } from "@viz-js/viz";
import { answerRequests } from "./answer-requests.ts";
import { layOut } from "./lay-out.ts";

// Reported, since a rejected promise would not reach the page, which would wait for ever.
instance().then((viz) => answerRequests((source) => layOut(viz, source)), reportError);
