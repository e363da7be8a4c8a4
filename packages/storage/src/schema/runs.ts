export const runsSchema = ``;
