import { answerRequests } from "./answer-requests.ts";
import { parseReport } from "./parse-report.ts";

answerRequests(parseReport);
