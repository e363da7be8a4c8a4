export const accountsSchema = ``;
