import type { BuiltInRule } from '../../inventory';
import { failedValidation } from './failed-validation';
import { fieldType } from './field-type';
import { invalidCrd } from './invalid-crd';
import { invalidLabel } from './invalid-label';
import { invalidName } from './invalid-name';
import { invalidPod } from './invalid-pod';
import { invalidQuantity } from './invalid-quantity';
import { invalidService } from './invalid-service';
import { invalidValue } from './invalid-value';
import { removedApi } from './removed-api';
import { requiredField } from './required-field';
import { tooLarge } from './too-large';
import { unevaluatedValidation } from './unevaluated-validation';
import { unknownField } from './unknown-field';
import { unknownKind } from './unknown-kind';

/** What the API server would refuse. */
export const SCHEMA_RULES: readonly BuiltInRule[] = [
  unknownKind,
  removedApi,
  unknownField,
  fieldType,
  requiredField,
  invalidValue,
  invalidName,
  invalidLabel,
  invalidQuantity,
  invalidPod,
  invalidService,
  invalidCrd,
  failedValidation,
  unevaluatedValidation,
  tooLarge,
];
