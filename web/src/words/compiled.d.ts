/** Made by `build/words.ts`: by topic, name and language, a function from values to text. */
declare module "virtual:words" {
  type Wording = (values: Record<string, unknown>) => string;
  const topics: Partial<Record<string, Partial<Record<string, Partial<Record<string, Wording>>>>>>;
  export default topics;
}

declare module "virtual:coach-words" {
  export { default } from "virtual:words";
}
