declare module "*.css";
declare module "*.spvasm" {
  const text: string;
  export default text;
}
