export { InputError } from '../basics/input-error';
